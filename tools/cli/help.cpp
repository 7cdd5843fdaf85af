#include "tools/cli/help.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "engine/text.hpp"
#include "tools/support/text.hpp"

namespace ringside {
namespace {

constexpr std::size_t kCommandColumn = 14;
constexpr std::size_t kFlagColumn = 26;

/// A term with its explanation beside it, or below it if the term is long.
std::string help_entry(const std::string& term, std::string_view explanation, std::size_t column) {
  const std::string start = "  " + term;
  std::string text = wrap(explanation, column);
  if (start.size() + 2 > column || text.size() < column) return start + '\n' + text;
  return text.replace(0, start.size(), start);
}

std::string help_heading(std::string_view title) { return '\n' + paint(title, Style::bold) + '\n'; }

}  // namespace

std::vector<Command> documented(std::vector<Command> commands) {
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

std::string program_help(const std::vector<Command>& commands) {
  std::string text = fmt::format("Ringside is {}.\n\nUsage: ringside COMMAND [FLAGS]\n", kProgramSummary);
  text += help_heading("Commands:");
  for (const Command& command : commands) text += help_entry(command.name, command.summary, kCommandColumn);
  text += help_heading("Examples:");
  return text +
         "  ringside play\n"
         "  ringside analyse --moves \"321123 321123\"\n"
         "  ringside selfplay --games 100 --out games.jsonl\n"
         "\n'ringside COMMAND --help' explains a command. 'ringside --version' shows the version.\n";
}

std::string command_help(const Command& command) {
  std::string text = wrap(command.summary) + "\nUsage: " + usage_text(command) + '\n';
  if (!command.details.empty()) text += '\n' + wrap(command.details);
  text += help_heading("Flags:");
  for (const Flag& flag : command.flags) text += help_entry(flag_text(flag), flag.help, kFlagColumn);
  text += help_heading(command.examples.size() == 1 ? "Example:" : "Examples:");
  for (const std::string& example : command.examples) text += "  " + example_text(example) + '\n';
  return text;
}

}  // namespace ringside
