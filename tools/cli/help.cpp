#include "tools/cli/help.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <sstream>

#include "engine/text.hpp"
#include "tools/cli/colour.hpp"

namespace ringside::cli {
namespace {

constexpr std::size_t kCommandColumn = 14;
constexpr std::size_t kFlagColumn = 26;

/// A term with its explanation beside it, or below it if the term is long.
std::string entry(const std::string& term, std::string_view explanation, std::size_t column) {
  const std::string start = "  " + term;
  std::string text = wrap(explanation, column);
  if (start.size() + 2 > column || text.size() < column) return start + '\n' + text;
  return text.replace(0, start.size(), start);
}

std::string heading(std::string_view title) { return '\n' + paint(title, Style::bold) + '\n'; }

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t changed = diagonal + (letter == to[at - 1] ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({changed, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::vector<Command> documented_commands() {
  std::vector<Command> commands = all_commands();
  std::ranges::sort(commands, {}, &Command::name);
  for (Command& command : commands) command.flags.push_back({"help", "", "Show this help"});
  return commands;
}

std::string usage_text(const Command& command) {
  return std::string(trim(fmt::format("ringside {} [FLAGS] {}", command.name, command.operands)));
}

std::string flag_text(const Flag& flag) {
  return "--" + flag.name + (flag.value.empty() ? "" : " " + flag.value);
}

std::string example_text(const std::string& example) {
  return example.find("ringside ") == std::string::npos ? "ringside " + example : example;
}

std::string wrap(std::string_view text, std::size_t indent) {
  std::string wrapped;
  std::istringstream paragraphs{std::string(text)};
  for (std::string paragraph; std::getline(paragraphs, paragraph); wrapped += '\n') {
    if (paragraph.starts_with(' ')) {  // laid out by hand
      wrapped += paragraph;
      continue;
    }
    std::size_t column = 0;
    for (const std::string& word : split(paragraph, " ")) {
      if (column > 0 && column + 1 + display_width(word) > kPageWidth) {
        wrapped += '\n';
        column = 0;
      }
      const std::size_t gap = column == 0 ? indent : 1;
      wrapped += std::string(gap, ' ') + word;
      column += gap + display_width(word);
    }
  }
  return wrapped;
}

std::string program_help() {
  std::string text = fmt::format("Ringside is {}.\n\nUsage: ringside COMMAND [FLAGS]\n", kProgramSummary);
  text += heading("Commands:");
  for (const Command& command : documented_commands())
    text += entry(command.name, command.summary, kCommandColumn);
  text += heading("Examples:");
  return text +
         "  ringside play\n"
         "  ringside analyse --moves \"321123 321123\"\n"
         "  ringside selfplay --games 100 --out games.jsonl\n"
         "\n'ringside COMMAND --help' explains a command. 'ringside --version' shows the version.\n";
}

std::string command_help(const Command& command) {
  std::string text = wrap(command.summary) + "\nUsage: " + usage_text(command) + '\n';
  if (!command.details.empty()) text += '\n' + wrap(command.details);
  text += heading("Flags:");
  for (const Flag& flag : command.flags) text += entry(flag_text(flag), flag.help, kFlagColumn);
  text += heading(command.examples.size() == 1 ? "Example:" : "Examples:");
  for (const std::string& example : command.examples) text += "  " + example_text(example) + '\n';
  return text;
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& names,
                       std::string_view prefix) {
  const std::string word = lower_case(typed);
  const auto distance = [&](const std::string& name) {
    return word.size() > 2 && name.starts_with(word) ? 1 : edit_distance(word, name);
  };
  const auto closest = std::ranges::min_element(names, {}, distance);
  const std::size_t tolerance = word.size() > 3 ? 2 : 1;
  if (closest == names.end() || distance(*closest) > tolerance) return "";
  return fmt::format("; did you mean '{}{}'?", prefix, *closest);
}

}  // namespace ringside::cli
