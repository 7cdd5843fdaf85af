#pragma once

#include <memory>

#include "tools/present/presenter.hpp"

namespace ringside {

/// The input has ended, or the person has pressed Ctrl-C.
struct EndOfInput : std::exception {};

/// What the Tab key may offer.
struct Completions {
  std::vector<std::string> lines;
  std::vector<std::string> before_paths;  ///< the first words that a path follows
};

class LineEditor;

/// The person at the keyboard, or a file or pipe in their place.
class Console {
 public:
  Console();
  ~Console();

  /// A trimmed line. Throws `EndOfInput`, and `InputError` for a line that is not text.
  std::string ask(const std::string& prompt, const Completions& completions);

  /// The index of the answer. Asks only if there is more than one, and again until it has one of them.
  /// An empty line throws `InputError`, which abandons the move.
  std::size_t choose(std::string_view question, const std::vector<Choice>& choices);

 private:
  std::optional<std::string> read_piped(const std::string& prompt);

  std::unique_ptr<LineEditor> editor_;
  std::optional<TextReader> pipe_;
};

/// Prints text in lines that fit a terminal.
void say(std::string_view text);

}  // namespace ringside
