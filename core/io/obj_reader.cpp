#include "core/io/obj_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <thread>

#include "core/io/obj_statements.h"
#include "core/scene/limits.h"
#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

constexpr std::size_t stretchBytes = 1U << 18U; // small enough to stay in a core's cache

/// Makes negative indices absolute, and gives the number of vertices that the indices need.
std::size_t resolve(obj::Indices& indices, std::size_t verticesBefore) {
    for (const Index at : indices.relative) indices.values[at] += static_cast<Index>(verticesBefore);
    Index largest = 0;
    for (const Index value : indices.values) largest = std::max(largest, value);
    return indices.values.empty() ? 0 : std::size_t{largest} + 1;
}

/// Every core reads stretches of the text, and they take turns to add them to the mesh in order.
class ObjReader {
public:
    ObjReader(std::string_view text, Progress& progress) : text_(text), progress_(progress) {
        for (std::size_t start = 0; start < text.size();) {
            const std::size_t end = obj::nextStatement(text, start + stretchBytes);
            pieces_.push_back({text.substr(start, end - start)});
            start = end;
        }
        // Generous guesses: growing would copy everything, and memory that is never touched costs nothing.
        data_.vertices.reserve(std::min(text.size() / 48, limits::vertices));
        data_.corners.reserve(std::min(text.size() / 8, 3 * limits::triangles));
        data_.faceEnds.reserve(std::min(text.size() / 24, limits::triangles));
    }

    Model read() {
        try {
            readOnAllCores();
            if (data_.vertices.empty())
                throw InputError("the file has no vertices (\"v\" lines), so it is not a Wavefront OBJ model");
            checkIndices();
        } catch (const obj::Fault& fault) {
            throw InputError(fmt::format("line {}", lineOf(fault.at)), fault.message);
        }
        Model model = finishedModel(std::move(data_), warnings());
        model.facesInFile += tallyOf(obj::Oddity::ShortFace).count;
        return model;
    }

private:
    struct Piece {
        std::string_view text;
        std::size_t verticesBefore = 0;
        std::size_t verticesNeeded = 0;
    };

    std::size_t lineOf(const char* at) const {
        return lineNumberAt(text_, static_cast<std::size_t>(at - text_.data()));
    }

    void readOnAllCores() {
        constexpr unsigned mostCores = 8; // more would only wait for their turns
        const auto cores = std::min<std::size_t>({pieces_.size(), mostCores, std::thread::hardware_concurrency()});
        std::vector<std::future<void>> helpers;
        while (helpers.size() + 1 < cores) helpers.push_back(std::async(std::launch::async, [this] { work(); }));
        work();
        helpers.clear();
        if (failure_) std::rethrow_exception(failure_);
    }

    void work() {
        obj::Stretch stretch;
        for (std::size_t index = next_++; index < pieces_.size(); index = next_++) {
            std::exception_ptr failure;
            try {
                obj::readStretch(pieces_[index].text, stretch);
            } catch (...) {
                failure = std::current_exception();
            }
            for (std::size_t turn = turn_; turn != index; turn = turn_) turn_.wait(turn);
            try {
                if (failure) std::rethrow_exception(failure);
                if (!failure_) append(stretch, pieces_[index]);
            } catch (...) {
                if (!failure_)
                    failure_ = std::current_exception(); // so the first fault in the file is the one told
                next_ = pieces_.size();
            }
            ++turn_;
            turn_.notify_all();
        }
    }

    void append(obj::Stretch& stretch, Piece& piece) {
        progress_.report(0.9 * static_cast<double>(turn_) / static_cast<double>(pieces_.size()));
        piece.verticesBefore = data_.vertices.size();
        for (obj::Indices* indices : {&stretch.corners, &stretch.segmentEnds, &stretch.points}) {
            piece.verticesNeeded = std::max(piece.verticesNeeded, resolve(*indices, piece.verticesBefore));
        }
        for (Index& end : stretch.faceEnds) end += static_cast<Index>(data_.corners.size());
        data_.vertices.insert(data_.vertices.end(), stretch.vertices.begin(), stretch.vertices.end());
        data_.faceEnds.insert(data_.faceEnds.end(), stretch.faceEnds.begin(), stretch.faceEnds.end());
        data_.corners.insert(data_.corners.end(), stretch.corners.values.begin(), stretch.corners.values.end());
        const std::vector<Index>& ends = stretch.segmentEnds.values;
        for (std::size_t at = 0; at < ends.size(); at += 2) data_.segments.push_back({ends[at], ends[at + 1]});
        for (std::size_t kind = 0; kind < oddities_.size(); ++kind) {
            if (oddities_[kind].count == 0) oddities_[kind].first = stretch.oddities[kind].first;
            oddities_[kind].count += stretch.oddities[kind].count;
        }
        checkGeometrySize(data_.vertices.size(), data_.triangleCount() + data_.segments.size());
    }

    /// A face may come before its vertices, so this has to wait for the end.
    void checkIndices() const {
        for (const Piece& piece : pieces_) {
            if (piece.verticesNeeded <= data_.vertices.size()) continue;
            obj::Stretch unused; // knowing the counts, a second reading stops at the very line
            obj::readStretch(piece.text, unused, obj::VertexCounts{piece.verticesBefore, data_.vertices.size()});
        }
    }

    const obj::Tally& tallyOf(obj::Oddity oddity) const { return oddities_[static_cast<std::size_t>(oddity)]; }

    std::vector<std::string> warnings() const {
        std::vector<std::string> sentences;
        const auto add = [&](obj::Oddity oddity, const char* before, const char* one, const char* many,
                             const char* after) {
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
    Progress& progress_;
    std::vector<Piece> pieces_;
    std::atomic<std::size_t> next_ = 0; ///< The piece to read next.
    std::atomic<std::size_t> turn_ = 0; ///< The piece whose reader may touch the members below.
    MeshData data_;
    obj::Oddities oddities_;
    std::exception_ptr failure_;
};

} // namespace

Model readObj(std::string_view text, Progress& progress) {
    refuseNonModel(text);
    if (text.starts_with("PK\3\4")) throw InputError("this is a zip archive; unpack it first");
    const std::size_t last = text.find_last_not_of('\0'); // some writers pad the end
    return ObjReader(text.substr(0, last + 1), progress).read();
}

Model readObj(std::string_view text) {
    Progress unwatched;
    return readObj(text, unwatched);
}

} // namespace sixspaces
