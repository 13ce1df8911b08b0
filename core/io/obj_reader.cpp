#include "core/io/obj_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <thread>

#include "core/io/obj_statements.h"
#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

constexpr std::size_t stretchBytes = 1U << 20U;

/// Calls `work(0)` … `work(count − 1)` on all cores, and rethrows the failure with the lowest number.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::exception_ptr> failures(count);
    const auto worker = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                work(index);
            } catch (...) {
                failures[index] = std::current_exception();
                next = count;
            }
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency())) {
        helpers.push_back(std::async(std::launch::async, worker));
    }
    worker();
    helpers.clear();
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
}

/// Makes negative indices absolute. False if any index is then out of range.
bool resolve(obj::Indices& indices, const obj::VertexCounts& counts) {
    for (const Index at : indices.relative) indices.values[at] += static_cast<Index>(counts.before);
    Index largest = 0;
    for (const Index value : indices.values) largest = std::max(largest, value);
    return indices.values.empty() || largest < counts.total;
}

class ObjReader {
public:
    explicit ObjReader(std::string_view text) : text_(text) {
        for (std::size_t start = 0; start < text.size();) {
            const std::size_t end = obj::nextStatement(text, start + stretchBytes);
            pieces_.push_back(text.substr(start, end - start));
            start = end;
        }
        stretches_.resize(pieces_.size());
    }

    Model read(Progress& progress) {
        try {
            readStretches(progress);
            if (vertexCount_ == 0) throw InputError("the file has no vertices (\"v\" lines), so it is not a Wavefront OBJ model");
            resolveIndices();
        } catch (const obj::Fault& fault) {
            throw InputError(fmt::format("line {}", lineOf(fault.at)), fault.message);
        }
        std::vector<std::string> found = warnings();
        const std::size_t shortFaces = tallyOf(obj::Oddity::ShortFace).count;
        Model model = finishedModel(joined(), std::move(found));
        model.facesInFile += shortFaces;
        return model;
    }

private:
    std::size_t lineOf(const char* at) const { return lineNumberAt(text_, static_cast<std::size_t>(at - text_.data())); }

    void readStretches(Progress& progress) {
        inParallel(pieces_.size(), [&](std::size_t index) {
            progress.report(0.9 * static_cast<double>(index) / static_cast<double>(pieces_.size()));
            if (const std::size_t zero = pieces_[index].find('\0'); zero != std::string_view::npos) {
                throw obj::Fault{&pieces_[index][zero], "this is binary data (or UTF-16 with no byte-order mark), not OBJ text"};
            }
            const obj::Stretch& stretch = stretches_[index] = obj::readStretch(pieces_[index]);
            cornerCount_ += stretch.corners.values.size();
            faceCount_ += stretch.faceEnds.size();
            triangleCount_ += stretch.corners.values.size() - 2 * stretch.faceEnds.size();
            checkGeometrySize(vertexCount_ += stretch.vertices.size(), triangleCount_);
        });
    }

    void resolveIndices() {
        obj::VertexCounts counts{.total = vertexCount_};
        for (std::size_t index = 0; index < stretches_.size(); ++index) {
            obj::Stretch& stretch = stretches_[index];
            if (!resolve(stretch.corners, counts) || !resolve(stretch.segmentEnds, counts) || !resolve(stretch.points, counts)) {
                obj::readStretch(pieces_[index], counts); // knowing the counts, it stops at the very line
            }
            counts.before += stretch.vertices.size();
        }
    }

    MeshData joined() {
        MeshData data;
        const auto joinVertices = [&] {
            data.vertices.reserve(vertexCount_);
            for (obj::Stretch& stretch : stretches_) {
                data.vertices.insert(data.vertices.end(), stretch.vertices.begin(), stretch.vertices.end());
                stretch.vertices = std::vector<Vec3>();
            }
        };
        const auto joinElements = [&] {
            data.corners.reserve(cornerCount_);
            data.faceEnds.reserve(faceCount_);
            for (obj::Stretch& stretch : stretches_) {
                for (Index& end : stretch.faceEnds) end += static_cast<Index>(data.corners.size());
                data.faceEnds.insert(data.faceEnds.end(), stretch.faceEnds.begin(), stretch.faceEnds.end());
                data.corners.insert(data.corners.end(), stretch.corners.values.begin(), stretch.corners.values.end());
                stretch.corners = {};
                const std::vector<Index>& ends = stretch.segmentEnds.values;
                for (std::size_t at = 0; at < ends.size(); at += 2) data.segments.push_back({ends[at], ends[at + 1]});
            }
        };
        inParallel(2, [&](std::size_t job) { job == 0 ? joinElements() : joinVertices(); });
        return data;
    }

    obj::Tally tallyOf(obj::Oddity oddity) const {
        obj::Tally sum;
        for (const obj::Stretch& stretch : stretches_) {
            const obj::Tally& tally = stretch.oddities[static_cast<std::size_t>(oddity)];
            if (sum.count == 0) sum.first = tally.first;
            sum.count += tally.count;
        }
        return sum;
    }

    std::vector<std::string> warnings() const {
        std::vector<std::string> sentences;
        const auto add = [&](obj::Oddity oddity, const char* before, const char* one, const char* many, const char* after) {
            const obj::Tally tally = tallyOf(oddity);
            if (tally.count == 0) return;
            sentences.push_back(fmt::format("{} {}{} ({}line {}).", before, counted(tally.count, one, many), after,
                                            tally.count > 1 ? "first on " : "", lineOf(tally.first)));
        };
        using enum obj::Oddity;
        add(Weight, "Ignored the fourth number, a curve weight, of", "vertex", "vertices", "");
        add(ExtraNumbers, "Ignored the numbers after x, y and z of", "vertex", "vertices", "");
        add(ShortFace, "Dropped", "face", "faces", " of fewer than three corners");
        add(ShortLine, "Dropped", "line element", "line elements", " of fewer than two points");
        add(FreeForm, "Ignored", "statement", "statements", " of free-form curves and surfaces");
        add(Unknown, "Ignored", "line that is", "lines that are", " not OBJ");
        return sentences;
    }

    std::string_view text_;
    std::vector<std::string_view> pieces_;
    std::vector<obj::Stretch> stretches_;
    std::atomic<std::size_t> vertexCount_ = 0;
    std::atomic<std::size_t> cornerCount_ = 0;
    std::atomic<std::size_t> faceCount_ = 0;
    std::atomic<std::size_t> triangleCount_ = 0;
};

} // namespace

Model readObj(std::string_view text, Progress& progress) {
    refuseNonModel(text);
    if (text.starts_with("PK\3\4")) throw InputError("this is a zip archive; unpack it first");
    const std::size_t last = text.find_last_not_of('\0'); // some writers pad the end
    return ObjReader(text.substr(0, last + 1)).read(progress);
}

Model readObj(std::string_view text) {
    Progress unwatched;
    return readObj(text, unwatched);
}

} // namespace sixspaces
