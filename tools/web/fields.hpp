#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/game_state.hpp"
#include "tools/io/json.hpp"

namespace ringside::web {

inline constexpr std::size_t kMaxPlies = 1000;
inline constexpr std::int64_t kMaxInteger = std::int64_t{1} << 53;  ///< that JavaScript keeps exactly

/// Throws `InputError` for a game that is longer than `kMaxPlies`.
void check_length(std::size_t plies);

/// The fields of a request's body. The readers throw `InputError` naming the field, and a null counts as
/// not given.
class Fields {
 public:
  /// The object must outlive this.
  explicit Fields(const io::Json& object);

  bool has(const char* name) const { return find(name) != nullptr; }
  std::optional<std::string> text(const char* name) const;
  std::string required_text(const char* name) const;
  std::vector<std::string> texts(const char* name) const;
  std::optional<bool> flag(const char* name) const;
  std::optional<std::int64_t> integer(const char* name, std::int64_t min, std::int64_t max) const;
  std::int64_t required_integer(const char* name, std::int64_t min, std::int64_t max) const;

  /// "seconds", cut down to `most`.
  double seconds(double fallback, double most) const;

  /// "setup_rows" and "allow_null_moves".
  Variant variant() const;

  /// The game that those two, "game", "position" and "moves" describe.
  GameState state() const;

  /// The same, which must not be over.
  GameState unfinished_state() const;

 private:
  const io::Json* find(const char* name) const;

  const io::Json& object_;
};

}  // namespace ringside::web
