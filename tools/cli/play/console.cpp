#include "tools/cli/play/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

#include "engine/text.hpp"
#include "tools/cli/output.hpp"
#include "tools/support/text.hpp"
#include "tools/system/files.hpp"
#include "tools/system/signals.hpp"

namespace ringside {

Console::Console() {
  if (isatty(STDIN_FILENO) == 1 && output_is_terminal()) editor_.emplace();
}

std::string Console::ask(const std::string& prompt, const Completions& completions) {
  if (interrupted()) throw EndOfInput();
  const std::optional<std::string> line = editor_ ? editor_->read(prompt, completions) : read_piped(prompt);
  if (!line || interrupted()) throw EndOfInput();
  return *line;
}

std::optional<std::string> Console::read_piped(const std::string& prompt) {
  print(prompt);
  std::optional<TextLine> line;
  try {
    if (!pipe_) pipe_.emplace(open_text("-"));
    do {
      line = pipe_->next_line();
    } while (line && begins_comment(trim(line->text)));
  } catch (const BadLine&) {
    print_line();
    throw;
  }
  if (!line) return std::nullopt;
  // A terminal has shown what was typed. Otherwise the output would not read as a dialogue.
  if (isatty(STDIN_FILENO) != 1) print_line(printable(line->text));
  return std::string(trim(line->text));
}

std::size_t Console::choose(std::string_view question, const std::vector<Choice>& choices) {
  if (choices.size() == 1) return 0;
  std::vector<std::string> labels;
  Completions completions;
  for (const Choice& choice : choices) {
    labels.push_back(choice.label);
    completions.lines.push_back(choice.words.front());
  }
  say(fmt::format("{} {}", question, join(labels, ", ")));
  while (true) {
    const std::string answer = lower_case(trim(plain_text(ask("Your choice> ", completions))));
    if (answer.empty()) throw InputError("no move was made");
    const auto chosen = std::ranges::find_if(
        choices, [&](const Choice& choice) { return std::ranges::count(choice.words, answer) > 0; });
    if (chosen != choices.end()) return chosen - choices.begin();
    say(fmt::format("Type one of {}, or an empty line to go back.", join(completions.lines, ", ")));
  }
}

void say(std::string_view text) { print(wrap(text)); }

}  // namespace ringside
