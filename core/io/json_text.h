// JSON as this program reads and writes it. Only core/io needs this.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/math/linear.h"

namespace sixspaces {

using Json = nlohmann::json;

/// Comments are allowed; a key given twice is not. Throws InputError with the line.
Json parseJson(std::string_view text);

/// Each of these throws InputError, saying what it expected and what it found.
const Json& asObject(const Json& value);
const Json& asList(const Json& value);
std::string asText(const Json& value);
bool asFlag(const Json& value);
double asNumber(const Json& value); ///< Also from a string that holds an expression.
std::size_t asIndex(const Json& value);
std::vector<double> asNumbers(const Json& value, std::size_t count);
Mat4 asMatrix(const Json& value);

/// Throws InputError for any other key, naming the nearest known one.
void allowOnlyKeys(const Json& object, const std::vector<std::string>& known);

/// Numbers are written so that they read back exactly.
std::string jsonText(std::string_view text);
std::string jsonList(const Eigen::Ref<const Eigen::VectorXd>& numbers);
std::string jsonRows(const Mat4& matrix, std::string_view between = ", ");
std::string jsonTexts(const std::vector<std::string>& texts);

} // namespace sixspaces
