// Writes the manual page and the Bash completion at build time, from the commands themselves.
#include <fmt/core.h>

#include "tools/cli/help.hpp"
#include "tools/cli/output.hpp"
#include "tools/programs/commands.hpp"
#include "tools/system/files.hpp"

namespace ringside {
namespace {

constexpr std::string_view kEnd = R"(.SH ENVIRONMENT
.TP
.B NO_COLOR
If set, output has no colour.
.TP
.B XDG_STATE_HOME
Saved games are kept in its folder \fIringside\fR. The default is \fI~/.local/state\fR.
.TP
.B RINGSIDE_SIMD
\fBportable\fR turns the vector code off, which changes only the speed.
.SH EXIT STATUS
0 on success, 2 for bad usage or input, 130 after Ctrl-C, and 1 otherwise.
.SH SEE ALSO
The full manual is installed under \fIshare/doc/ringside\fR.
)";

/// One line that roff prints as it is, even if it begins with a full stop.
std::string text_line(std::string_view text) {
  std::string line = "\\&";
  for (const char letter : text) {
    line += letter == '\\' ? "\\e" : letter == '-' ? "\\-" : std::string(1, letter);
  }
  return line + '\n';
}

std::string section(const Command& command) {
  std::string text = fmt::format(".SS {}\n{}", usage_text(command), text_line(command.summary + '.'));
  for (const std::string& paragraph : split(command.details, "\n")) text += ".PP\n" + text_line(paragraph);
  for (const Flag& flag : command.flags) {
    text += fmt::format(".TP\n.B {}{}", text_line(flag_text(flag)), text_line(flag.help));
  }
  text += ".PP\n.EX\n";
  for (const std::string& example : command.examples) text += text_line(example_text(example));
  return text + ".EE\n";
}

std::string man_page(const std::vector<Command>& commands) {
  std::string page = fmt::format(
      ".\\\" -*- coding: UTF-8 -*-\n.TH RINGSIDE 1 \"\" \"Ringside {}\"\n.SH NAME\nringside \\- {}\n"
      ".SH SYNOPSIS\n.B ringside\nCOMMAND [FLAGS]\n.SH COMMANDS\n",
      RINGSIDE_VERSION, kProgramSummary);
  for (const Command& command : commands) page += section(command);
  return page.append(kEnd);
}

/// Where no word matches, `-o default` leaves Bash to complete a file name.
constexpr std::string_view kScript = R"(# Bash completion for ringside.
_ringside() {{
  local typed=${{COMP_WORDS[COMP_CWORD]}} words=
  if ((COMP_CWORD == 1)); then
    words='{}'
  elif [[ $typed == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  else
    case "${{COMP_WORDS[1]}} ${{COMP_WORDS[COMP_CWORD - 1]}}" in
{}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}}
complete -o default -F _ringside ringside
)";

/// The words of a value such as "first|second". One such as "FILE|hand" is not a closed choice.
std::vector<std::string> choices_of(const Flag& flag) {
  const bool closed = flag.value.find('|') != std::string::npos && flag.value == lower_case(flag.value);
  return closed ? split(flag.value, "|") : std::vector<std::string>{};
}

std::string branch(const std::string& pattern, const std::vector<std::string>& words) {
  return words.empty() ? "" : fmt::format("      '{}') words='{}' ;;\n", pattern, join(words, " "));
}

std::string bash_completion(const std::vector<Command>& commands) {
  std::vector<std::string> names;
  std::string flag_branches, choice_branches;
  for (const Command& command : commands) {
    names.push_back(command.name);
    std::vector<std::string> flags;
    for (const Flag& flag : command.flags) {
      flags.push_back("--" + flag.name);
      choice_branches += branch(command.name + ' ' + flags.back(), choices_of(flag));
    }
    flag_branches += branch(command.name, flags);
  }
  return fmt::format(kScript, join(names, " "), flag_branches, choice_branches);
}

}  // namespace

}  // namespace ringside

int main(int argc, char** argv) try {
  using namespace ringside;
  if (argc != 3) {
    note("usage: ringside-manual MAN_PAGE BASH_COMPLETION");
    return kBadInput;
  }
  const std::vector<Command> commands = documented(all_commands());
  write_file(argv[1], man_page(commands));
  write_file(argv[2], bash_completion(commands));
  return kSuccess;
} catch (const std::exception& error) {
  ringside::warn(error.what());
  return ringside::kFailure;
}
