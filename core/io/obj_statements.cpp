#include "core/io/obj_statements.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "core/io/model.h"
#include "core/text/words.h"

// The usual forms of `v` and `f` are read in place. Any other line is first rewritten into a plain form.

namespace sixspaces::obj {
namespace {

bool isBlank(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

const char* skipBlanks(const char* at, const char* end) {
    while (at != end && isBlank(*at)) ++at;
    return at;
}

// Faces are most of a large file, so they are read eight bytes at a time.

constexpr std::uint64_t eachByte = 0x0101010101010101;

/// The first byte is the lowest. Near the end of the text, zeros, which no usual statement accepts.
std::uint64_t eightBytes(const char* at, const char* end) {
    std::uint64_t bytes = 0;
    if (std::endian::native == std::endian::little && end - at >= 8) std::memcpy(&bytes, at, 8);
    return bytes;
}

/// To the next blank or "#".
const char* skipWord(const char* at, const char* end) {
    for (;; at += 8) {
        const std::uint64_t bytes = eightBytes(at, end);
        const std::uint64_t upToHash = (bytes - eachByte * ('#' + 1)) & ~bytes & eachByte * 0x80;
        if (upToHash != 0) return at + std::countr_zero(upToHash) / 8;
    }
}

/// The number that up to eight leading digits spell, and how many there are.
std::pair<Index, int> leadingNumber(std::uint64_t bytes) {
    bytes ^= eachByte * '0';
    const int digits = std::countr_zero((bytes | (bytes + eachByte * 6)) & eachByte * 0xf0) / 8;
    if (digits == 0) return {0, 0};
    bytes <<= 64 - 8 * digits; // then join neighbours into twos, fours and the eight
    bytes = (bytes * 10 + (bytes >> 8U)) & 0x00ff00ff00ff00ff;
    bytes = (bytes * 100 + (bytes >> 16U)) & 0x0000ffff0000ffff;
    return {static_cast<Index>(bytes * 10000 + (bytes >> 32U)), digits};
}

bool endsLine(char letter) {
    return letter == '\n' || letter == '\r';
}

const char* skipSpaces(const char* at, const char* end) {
    while (at != end && (*at == ' ' || *at == '\t')) ++at;
    return at;
}

std::string_view withoutTrailingBlanks(std::string_view line) {
    while (!line.empty() && isBlank(line.back())) line.remove_suffix(1);
    return line;
}

/// Old Windows programs print NaN as "-1.#IND00", and that "#" starts no comment.
std::string_view withoutComment(std::string_view line) {
    for (std::size_t hash = line.find('#'); hash != std::string_view::npos; hash = line.find('#', hash + 1)) {
        const std::string_view word = line.substr(hash + 1, 3);
        const bool inNumber = line.substr(0, hash).ends_with("1.") &&
                              (word == "IND" || word == "INF" || word == "QNA" || word == "SNA");
        if (!inNumber) return withoutTrailingBlanks(line.substr(0, hash));
    }
    return line;
}

/// Yields lines that end in LF, CR or both.
class Lines {
public:
    explicit Lines(std::string_view text)
        : at_(text.data()), end_(at_ + text.size()), feed_(find('\n')), return_(find('\r')) {}

    bool done() const { return at_ == end_; }
    const char* at() const { return at_; }
    const char* end() const { return end_; }

    /// `stop` is where the present line's text ends.
    void passLineEnd(const char* stop) {
        at_ = stop;
        while (at_ != end_ && *at_ == '\r') ++at_;
        if (at_ != end_ && *at_ == '\n') ++at_;
    }

    const char* lineEnd() {
        if (feed_ < at_) feed_ = find('\n');
        if (return_ < at_) return_ = find('\r');
        return std::min(feed_, return_);
    }

    std::string_view next() {
        const std::string_view line(at_, lineEnd());
        passLineEnd(line.data() + line.size());
        return withoutTrailingBlanks(line);
    }

private:
    const char* find(char wanted) const {
        const void* found = std::memchr(at_, wanted, static_cast<std::size_t>(end_ - at_));
        return found == nullptr ? end_ : static_cast<const char*>(found);
    }

    const char* at_;
    const char* end_;
    const char* feed_;
    const char* return_;
};

class StatementReader {
public:
    StatementReader(std::string_view text, Stretch& result, const std::optional<VertexCounts>& counts)
        : lines_(text), counts_(counts), result_(result) {}

    void read() {
        while (!lines_.done()) {
            place_ = lines_.at();
            if (const char* stop = readUsual(skipSpaces(place_, lines_.end()), lines_.end())) {
                lines_.passLineEnd(stop);
            } else {
                readUnusual(lines_.next());
            }
        }
    }

private:
    [[noreturn]] void fail(std::string message) const { throw Fault{place_, std::move(message)}; }

    void note(Oddity oddity) {
        Tally& tally = result_.oddities[static_cast<std::size_t>(oddity)];
        if (tally.count++ == 0) tally.first = place_;
    }

    /// Each of these gives the end of the line, or null if it has read nothing.
    const char* readUsual(const char* at, const char* end) {
        if (end - at < 3 || inSkippedStatement_) return nullptr;
        if (at[0] == 'v' && (at[1] == 't' || at[1] == 'n') && at[2] == ' ') {
            const char* stop = lines_.lineEnd();
            return stop[-1] == '\\' ? nullptr : stop;
        }
        if (at[1] != ' ' && at[1] != '\t') return nullptr;
        if (at[0] == 'v') return readUsualVertex(skipSpaces(at + 2, end), end);
        return at[0] == 'f' && !counts_ ? readUsualFace(skipSpaces(at + 2, end), end) : nullptr;
    }

    /// With or without a colour.
    [[gnu::flatten]] const char* readUsualVertex(const char* at, const char* end) {
        std::array<double, 6> numbers{};
        for (std::size_t count = 1; count <= numbers.size(); ++count) {
            const auto read = fast_float::from_chars(at, end, numbers[count - 1]);
            at = skipSpaces(read.ptr, end);
            if (read.ec != std::errc() || at == end || !isBlank(*read.ptr)) break;
            if (!endsLine(*at)) continue;
            if (count % 3 != 0) break;
            result_.vertices.emplace_back(numbers[0], numbers[1], numbers[2]);
            return at;
        }
        return nullptr;
    }

    /// Positive indices only.
    const char* readUsualFace(const char* at, const char* end) {
        std::vector<Index>& corners = result_.corners.values;
        const std::size_t start = corners.size();
        while (true) {
            const auto [number, digits] = leadingNumber(eightBytes(at, end));
            const char* stop = skipWord(at, end);
            if (number == 0 || stop == end || !isBlank(*stop) || stop[-1] == '\\') break;
            if (at + digits != stop && at[digits] != '/') break;
            corners.push_back(number - 1);
            at = skipSpaces(stop, end);
            if (at == end || !endsLine(*at)) continue;
            if (corners.size() - start < 3) break;
            result_.faceEnds.push_back(static_cast<Index>(corners.size()));
            return at;
        }
        corners.resize(start);
        return nullptr;
    }

    /// Adds a line to `plain_` with what word processors and web pages put into pasted text undone.
    void appendPlain(std::string_view line) {
        constexpr std::array<std::pair<std::string_view, char>, 4> lookalikes{
            {{"\u00a0", ' '}, {"\ufeff", ' '}, {"−", '-'}, {"–", '-'}}};
        while (!line.empty()) {
            const auto* found = static_cast<unsigned char>(line.front()) < 0x80
                                    ? lookalikes.end()
                                    : std::ranges::find_if(lookalikes, [&](const auto& pair) {
                                          return line.starts_with(pair.first);
                                      });
            plain_ += found == lookalikes.end() ? line.front() : found->second;
            line.remove_prefix(found == lookalikes.end() ? 1 : found->first.size());
        }
    }

    void splitPlain() {
        words_.clear();
        const char* end = plain_.data() + plain_.size();
        for (const char* at = skipBlanks(plain_.data(), end); at != end; at = skipBlanks(at, end)) {
            const char* start = at;
            at = std::find_if(at, end, isBlank);
            std::string_view word(start, static_cast<std::size_t>(at - start));
            if (word.ends_with(',') || word.ends_with(';')) word.remove_suffix(1); // "1, 2, 3"
            if (!word.empty()) words_.push_back(word);
        }
    }

    /// "1,2,3", with no spaces, is a list.
    void splitLoneWordAtCommas() {
        if (words_.size() != 2) return;
        std::ranges::replace(plain_, ',', ' ');
        splitPlain();
    }

    void readUnusual(std::string_view line) {
        const bool continuesSkipped = std::exchange(inSkippedStatement_, false);
        plain_.clear();
        appendPlain(withoutComment(line));
        splitPlain();
        if (words_.empty()) return;
        std::string keyword(words_.front());
        if (keyword.size() == 1 && keyword[0] >= 'A' && keyword[0] <= 'Z') keyword[0] += 'a' - 'A';
        if (keyword != "v" && keyword != "f" && keyword != "fo" && keyword != "l" && keyword != "p") {
            // A name may end in a backslash, so the next line is still read if it makes sense by itself.
            inSkippedStatement_ = plain_.ends_with('\\');
            if (!continuesSkipped) skip(keyword);
            return;
        }
        if (plain_.ends_with('\\')) {
            while (plain_.ends_with('\\')) {
                plain_.back() = ' ';
                if (!lines_.done()) appendPlain(withoutComment(lines_.next()));
            }
            splitPlain();
        }
        keyword == "v" ? readVertex() : readElement(keyword[0]);
    }

    void skip(std::string_view keyword) {
        constexpr std::array<std::string_view, 18> unneeded{
            "vt",  "vn",    "g",      "o",      "s",        "usemtl",   "mtllib",     "mg",        "vc",
            "lod", "bevel", "usemap", "maplib", "c_interp", "d_interp", "shadow_obj", "trace_obj", "end"};
        constexpr std::array<std::string_view, 15> freeForm{"vp",   "cstype", "deg",  "bmat", "step",
                                                            "curv", "curv2",  "surf", "parm", "trim",
                                                            "hole", "scrv",   "sp",   "con",  "stech"};
        if (std::ranges::count(unneeded, keyword) != 0) return;
        const bool lacksSpace =
            keyword.size() > 1 && keyword.find_first_of("vf") == 0 && keyword.find_first_of("0123456789+-.") == 1;
        if (lacksSpace)
            fail(fmt::format("{} needs a space after its first letter",
                             inQuotes(keyword))); // or later indices would shift
        note(std::ranges::count(freeForm, keyword) != 0 ? Oddity::FreeForm : Oddity::Unknown);
    }

    void readVertex() {
        if (words_.size() == 2 && words_[1].find('.') == std::string_view::npos &&
            std::ranges::count(words_[1], ',') > 2) {
            fail(fmt::format(
                "the commas in {} could mark decimals or separate numbers; put spaces between the numbers",
                inQuotes(words_[1])));
        }
        splitLoneWordAtCommas();
        const std::size_t count = words_.size() - 1;
        Vec4 numbers = Vec4::Ones();
        for (std::size_t index = 0; index < count; ++index) {
            const auto number = numberInModel(words_[index + 1]);
            if (!number) fail(fmt::format("{} is not a number", inQuotes(words_[index + 1])));
            if (index < 4) numbers[static_cast<int>(index)] = *number;
        }
        if (count < 3) fail(fmt::format("a vertex needs x, y and z, but this has {}", counted(count, "number")));
        if (count == 4 && numbers.w() != 1) note(Oddity::Weight);
        if (count == 5 || count > 7) note(Oddity::ExtraNumbers); // six or seven are a position and a colour
        result_.vertices.emplace_back(numbers.head<3>());
    }

    void addIndex(Indices& indices, std::string_view word) const {
        std::string_view digits = word.substr(0, word.find('/'));
        const bool backwards = digits.starts_with('-');
        if (backwards || digits.starts_with('+')) digits.remove_prefix(1);
        if (digits.empty() || !std::ranges::all_of(digits, isDigit))
            fail(fmt::format("{} is not a vertex index", inQuotes(word)));
        constexpr std::size_t beyondAnyFile = 1'000'000'000;
        std::size_t number = 0;
        for (const char digit : digits)
            number = std::min(10 * number + static_cast<std::size_t>(digit - '0'), beyondAnyFile);
        if (number == 0) fail("there is no vertex 0: OBJ counts vertices from 1");

        if (counts_) {
            const std::size_t available = backwards ? counts_->before + result_.vertices.size() : counts_->total;
            if (number > available) {
                fail(fmt::format("there is no vertex {}: the file has {}{}",
                                 word.substr(0, std::min<std::size_t>(word.find('/'), 20)),
                                 counted(available, "vertex", "vertices"), backwards ? " so far" : ""));
            }
        }
        if (backwards) indices.relative.push_back(static_cast<Index>(indices.values.size()));
        indices.values.push_back(static_cast<Index>(backwards ? result_.vertices.size() - number : number - 1));
    }

    void readElement(char kind) {
        splitLoneWordAtCommas();
        const std::span words = std::span(words_).subspan(1);
        if (kind == 'p') {
            for (const std::string_view word : words) addIndex(result_.points, word);
        } else if (kind == 'l') {
            if (words.size() < 2) note(Oddity::ShortLine);
            for (std::size_t index = 1; index < words.size(); ++index) {
                addIndex(result_.segmentEnds, words[index - 1]);
                addIndex(result_.segmentEnds, words[index]);
            }
        } else if (words.size() < 3) {
            note(Oddity::ShortFace);
        } else {
            for (const std::string_view word : words) addIndex(result_.corners, word);
            result_.faceEnds.push_back(static_cast<Index>(result_.corners.values.size()));
        }
    }

    Lines lines_;
    std::optional<VertexCounts> counts_;
    Stretch& result_;
    const char* place_ = nullptr; ///< The start of the statement being read.
    bool inSkippedStatement_ = false;
    std::string plain_;
    std::vector<std::string_view> words_; ///< Of `plain_`.
};

} // namespace

void readStretch(std::string_view text, Stretch& result, const std::optional<VertexCounts>& counts) {
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        throw Fault{&text[zero], "this is binary data (or UTF-16 with no byte-order mark), not OBJ text"};
    }
    result.vertices.clear();
    result.faceEnds.clear();
    for (Indices* indices : {&result.corners, &result.segmentEnds, &result.points}) {
        indices->values.clear();
        indices->relative.clear();
    }
    result.oddities = {};
    StatementReader(text, result, counts).read();
}

std::size_t nextStatement(std::string_view text, std::size_t offset) {
    // Whether a line is a continuation shows only in the line before, so pass over one whole line first.
    offset = text.find_first_not_of("\r\n", text.find_first_of("\r\n", offset));
    while (offset != std::string_view::npos) {
        const std::size_t end = text.find_first_of("\r\n", offset);
        const bool mayContinue = text.substr(offset, end - offset).find('\\') != std::string_view::npos;
        offset = text.find_first_not_of("\r\n", end);
        if (!mayContinue) break;
    }
    return std::min(offset, text.size());
}

} // namespace sixspaces::obj
