#pragma once

#include <string>
#include <string_view>

namespace ringside::move_list {

/// The text with the same lines but without comments: `{…}`, `(…)`, `[…]`, and `#`, `//` or `;` to the end of
/// the line. Brackets that are part of a move stay, a `;` between moves becomes a comma, and a tag such as
/// `[South "NAME"]` becomes `South: NAME`. Throws `InputError` for a comment that is never closed.
std::string without_comments(std::string_view text);

}  // namespace ringside::move_list
