#pragma once

#include <string>
#include <string_view>
#include <vector>

// The words of a pasted move list. They are told apart by their look alone: the engine reads the moves.
namespace ringside::move_list {

/// Splits one line without comments. A move that was typed with spaces becomes one word and loses marks such
/// as "!?", and a move number becomes a word that ends with a full stop.
std::vector<std::string> words_of(std::string_view line);

/// "12."
bool is_move_number(std::string_view word);

/// "12", which may be a move number too.
bool is_bare_number(std::string_view word);

/// "e3"
bool is_square(std::string_view word);

/// A word of a sentence or a title, which cannot be a move, even a mistyped one.
bool is_prose(std::string_view word);

/// More than a number or a square, and not prose.
bool looks_like_move(std::string_view word);

}  // namespace ringside::move_list
