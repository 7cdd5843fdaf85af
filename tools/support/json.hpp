#pragma once

#include <functional>
#include <nlohmann/json.hpp>
#include <optional>

#include "tools/support/text_reader.hpp"

namespace ringside {

using Json = nlohmann::ordered_json;

inline constexpr int kMaxJsonDepth = 32;
inline constexpr std::size_t kMaxJsonKeys = 1000;  ///< in one object

/// Takes the place of `Json::parse`, for a reader that need not keep all of a large value.
using JsonParser = std::function<Json(const std::string& text)>;

/// Throws an `InputError` that gives the cause and the place within `text`.
Json parse_json(std::string_view text, const JsonParser& parser = {});

/// A file that holds one value, and perhaps comments. Throws an `InputError` that names the file.
Json read_json(TextReader reader, std::size_t max_bytes = kMaxTextBytes, const JsonParser& parser = {});

/// One line without its end. Bytes that are not UTF-8 become U+FFFD, where `dump` would throw.
std::string json_text(const Json& json);

/// The fields of an object. The readers throw an `InputError` that names the field, and a null counts as not
/// given.
class Fields {
 public:
  /// The object must outlive this. An error calls it `what`, such as "a game".
  Fields(const Json& object, std::string_view what);

  const Json* find(const char* name) const;
  bool has(const char* name) const { return find(name) != nullptr; }

  std::optional<std::string> text(const char* name) const;
  std::string required_text(const char* name) const;
  std::vector<std::string> texts(const char* name) const;
  std::optional<bool> flag(const char* name) const;
  std::optional<double> number(const char* name) const;
  std::optional<std::uint64_t> integer(const char* name, std::uint64_t min = 0,
                                       std::uint64_t max = UINT64_MAX) const;
  std::uint64_t required_integer(const char* name, std::uint64_t min = 0,
                                 std::uint64_t max = UINT64_MAX) const;
  /// Empty if it is not given.
  const Json& list(const char* name) const;

  /// Refuses an object without "format", or one that a later version wrote.
  void check_format(int newest) const;

  /// "the field 'NAME' must be EXPECTED".
  [[noreturn]] static void refuse(const char* name, std::string_view expected);

 private:
  const Json& object_;
  std::string_view what_;
};

}  // namespace ringside

/// Nothing is written as null.
template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(ringside::Json& json, const std::optional<Value>& value) {
    json = value ? ringside::Json(*value) : ringside::Json();
  }
};
