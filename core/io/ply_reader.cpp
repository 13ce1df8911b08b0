#include "core/io/ply_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <map>
#include <sstream>

#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

struct NumberType {
    std::size_t bytes = 0;
    double (*decode)(const char*) = nullptr;
};

template <typename Number>
NumberType typeOf() {
    return {sizeof(Number), [](const char* bytes) {
                Number number{};
                std::memcpy(&number, bytes, sizeof number);
                return static_cast<double>(number);
            }};
}

NumberType typeNamed(const std::string& name) {
    static const std::map<std::string, NumberType> types{
        {"char", typeOf<std::int8_t>()},     {"int8", typeOf<std::int8_t>()},
        {"uchar", typeOf<std::uint8_t>()},   {"uint8", typeOf<std::uint8_t>()},
        {"short", typeOf<std::int16_t>()},   {"int16", typeOf<std::int16_t>()},
        {"ushort", typeOf<std::uint16_t>()}, {"uint16", typeOf<std::uint16_t>()},
        {"int", typeOf<std::int32_t>()},     {"int32", typeOf<std::int32_t>()},
        {"uint", typeOf<std::uint32_t>()},   {"uint32", typeOf<std::uint32_t>()},
        {"float", typeOf<float>()},          {"float32", typeOf<float>()},
        {"double", typeOf<double>()},        {"float64", typeOf<double>()}};
    const auto found = types.find(name);
    if (found == types.end()) throw InputError("the header has an unknown type, " + inQuotes(name));
    return found->second;
}

enum class Meaning { X, Y, Z, Corners, EdgeEnd, None };

struct Property {
    std::optional<NumberType> count; ///< Of a list.
    NumberType value;
    Meaning meaning = Meaning::None;
};

struct Element {
    std::string name;
    std::size_t count = 0;
    std::vector<Property> properties;

    bool has(Meaning meaning) const { return std::ranges::count(properties, meaning, &Property::meaning) != 0; }
};

Meaning meaningOf(const std::string& element, const std::string& property) {
    if (element == "vertex" && (property == "x" || property == "y" || property == "z"))
        return static_cast<Meaning>(property[0] - 'x');
    if (element == "face" && (property == "vertex_indices" || property == "vertex_index")) return Meaning::Corners;
    return element == "edge" && (property == "vertex1" || property == "vertex2") ? Meaning::EdgeEnd : Meaning::None;
}

class PlyReader {
public:
    PlyReader(std::string_view bytes, Progress& progress) : bytes_(bytes), progress_(progress) {}

    Model read() {
        std::vector<std::string> ignored;
        for (const Element& element : readHeader()) {
            const bool holdsGeometry =
                element.has(Meaning::X) || element.has(Meaning::Corners) || element.has(Meaning::EdgeEnd);
            if (!holdsGeometry && element.count > 0 && element.name != "material")
                ignored.push_back(inQuotes(element.name));
            for (std::size_t index = 0; index < element.count && !element.properties.empty(); ++index) {
                if (index % 65536 == 0) {
                    progress_.report(0.9 * static_cast<double>(at_) / static_cast<double>(bytes_.size()));
                    checkGeometrySize(data_.vertices.size(), data_.triangleCount());
                }
                readItem(element, holdsGeometry);
            }
        }
        std::vector<std::string> warnings;
        if (!ignored.empty()) warnings.push_back(fmt::format("Ignored the elements named {}.", listed(ignored)));
        if (shortFaces_ > 0)
            warnings.push_back(
                fmt::format("Dropped {} of fewer than three corners.", counted(shortFaces_, "face")));
        if (!trimmed(bytes_.substr(at_)).empty())
            warnings.emplace_back("Ignored what follows the last element that the header lists.");
        Model model = finishedModel(std::move(data_), std::move(warnings));
        model.facesInFile += shortFaces_;
        return model;
    }

private:
    [[noreturn]] void fail(const std::string& message) const {
        throw InputError(
            isText_ ? fmt::format("line {}", lineNumberAt(bytes_, at_ - 1)) : fmt::format("byte {}", at_), message);
    }

    /// The first five words of the next line.
    std::array<std::string, 5> headerLine() {
        const std::size_t end = bytes_.find_first_of("\r\n", at_);
        if (end == std::string_view::npos) throw InputError("the file is cut short: its header has no end");
        std::istringstream line(std::string(bytes_.substr(at_, end - at_)));
        at_ = end + (bytes_.substr(end, 2) == "\r\n" ? 2 : 1);
        std::array<std::string, 5> words;
        for (std::string& word : words) line >> word;
        return words;
    }

    std::vector<Element> readHeader() {
        if (!trimmed(bytes_).starts_with("ply"))
            throw InputError("this is not a PLY file: it does not begin with \"ply\"");
        std::vector<Element> elements;
        std::string format;
        for (auto words = headerLine(); words[0] != "end_header"; words = headerLine()) {
            const std::vector<std::string> keywords{"",         "ply",     "format",  "comment",
                                                    "obj_info", "element", "property"};
            if (std::ranges::count(keywords, words[0]) == 0)
                fail(inQuotes(words[0]) + " does not belong in a PLY header");
            if (words[0] == "format") format = words[1];
            if (words[0] == "element") {
                if (words[2].empty() || words[2].find_first_not_of("0123456789") != std::string::npos)
                    fail(inQuotes(words[2]) + " is not a count");
                elements.push_back({words[1], std::strtoull(words[2].c_str(), nullptr, 10)});
            } else if (words[0] == "property" && !elements.empty()) {
                const std::string& name = elements.back().name;
                elements.back().properties.push_back(
                    words[1] == "list"
                        ? Property{typeNamed(words[2]), typeNamed(words[3]), meaningOf(name, words[4])}
                        : Property{{}, typeNamed(words[1]), meaningOf(name, words[2])});
            }
        }
        const std::vector<std::string> formats{"ascii", "binary_little_endian", "binary_big_endian"};
        if (std::ranges::count(formats, format) == 0) throw InputError(unknownName("PLY format", format, formats));
        isText_ = format == "ascii";
        swapsBytes_ = (format == "binary_big_endian") != (std::endian::native == std::endian::big);
        for (const Element& element : elements) vertexCount_ += element.has(Meaning::X) ? element.count : 0;
        for (const Element& element : elements) {
            const bool isComplete = element.has(Meaning::X) && element.has(Meaning::Y) && element.has(Meaning::Z);
            if (element.name == "vertex" && !isComplete)
                throw InputError("its vertices do not have all of the properties x, y and z");
        }
        checkGeometrySize(vertexCount_, 0);
        return elements;
    }

    void readItem(const Element& element, bool holdsGeometry) {
        if (isText_) at_ = std::min(bytes_.find_first_not_of(" \t\r\n", at_), bytes_.size());
        Vec3 position = Vec3::Zero();
        indices_.clear();
        for (const Property& property : element.properties) {
            const double count = property.count ? next(*property.count) : 1;
            for (std::size_t item = 0; static_cast<double>(item) < count; ++item) {
                const double value = next(property.value);
                if (property.meaning <= Meaning::Z) {
                    position[static_cast<int>(property.meaning)] = value;
                } else if (property.meaning != Meaning::None) {
                    indices_.push_back(vertexIndex(value));
                }
            }
        }
        if (isText_)
            at_ =
                std::min(bytes_.find_first_of("\r\n", at_), bytes_.size()); // some writers add a colour unannounced
        if (!holdsGeometry) return;
        if (element.name == "vertex") return data_.vertices.push_back(position);
        if (element.name == "edge") return data_.addLine(indices_);
        indices_.size() >= 3 ? data_.addFace(indices_) : void(++shortFaces_);
    }

    Index vertexIndex(double value) const {
        if (value >= 0 && value < static_cast<double>(vertexCount_) && value == std::floor(value))
            return static_cast<Index>(value);
        fail(fmt::format("there is no vertex {}: the file has {}, counted from 0", value, vertexCount_));
    }

    double next(const NumberType& type) {
        if (bytes_.size() - at_ < (isText_ ? 1 : type.bytes))
            throw InputError("the file is cut short: it holds less than its header says");
        if (isText_) return nextWord();
        std::array<char, 8> raw{};
        std::memcpy(raw.data(), &bytes_[at_], type.bytes);
        at_ += type.bytes;
        if (swapsBytes_) std::reverse(raw.data(), raw.data() + type.bytes);
        return type.decode(raw.data());
    }

    double nextWord() {
        while (at_ < bytes_.size() && (bytes_[at_] == ' ' || bytes_[at_] == '\t')) ++at_;
        const std::size_t start = at_;
        while (at_ < bytes_.size() && static_cast<unsigned char>(bytes_[at_]) > ' ') ++at_;
        if (at_ == start) fail("this line has fewer numbers than the header says");
        const std::string_view word = bytes_.substr(start, at_ - start);
        const auto number = numberInModel(word);
        if (!number) fail(inQuotes(word) + " is not a number");
        return *number;
    }

    std::string_view bytes_;
    Progress& progress_;
    std::size_t at_ = 0;
    bool isText_ = true;
    bool swapsBytes_ = false;
    std::size_t vertexCount_ = 0;
    std::size_t shortFaces_ = 0;
    std::vector<Index> indices_;
    MeshData data_;
};

} // namespace

Model readPly(std::string_view bytes, Progress& progress) {
    refuseNonModel(bytes);
    return PlyReader(bytes, progress).read();
}

} // namespace sixspaces
