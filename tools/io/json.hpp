#pragma once

#include <cstddef>
#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "tools/io/text_reader.hpp"

namespace ringside::io {

using Json = nlohmann::ordered_json;

inline constexpr int kMaxJsonDepth = 32;
inline constexpr std::size_t kMaxJsonKeys = 1000;  ///< in one object

/// Takes the place of `Json::parse`, for a reader that need not keep all of a large value.
using JsonParser = std::function<Json(const std::string& text)>;

/// Throws an `InputError` that gives the cause and the place within `text`.
Json parse_json(std::string_view text, const JsonParser& parser = {});

/// A file that holds one value, and perhaps comments. Throws an `InputError` that names the file.
Json read_json(const std::string& path);
Json read_json(TextReader reader, std::size_t max_bytes, const JsonParser& parser = {});

/// One line without its end. Bytes that are not UTF-8 become U+FFFD, where `dump` would throw.
std::string json_text(const Json& json);

}  // namespace ringside::io
