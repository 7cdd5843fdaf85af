#pragma once

#include <string>
#include <string_view>

#include "engine/gyges/move.hpp"

namespace ringside::gyges {

/// Whether `text` is meant as a set-up rather than a move, judged by its look alone.
bool looks_like_setup(std::string_view text);

/// A set-up for either side on its first `rows` rows. Throws `InputError`.
Move parse_setup(std::string_view text, int rows);

/// "301020/020301", or "321123" when the second row is empty.
std::string setup_text(Move setup);

}  // namespace ringside::gyges
