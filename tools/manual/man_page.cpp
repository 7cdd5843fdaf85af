#include <fmt/core.h>

#include "engine/text.hpp"
#include "tools/cli/help.hpp"
#include "tools/manual/manual.hpp"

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

std::string section(const cli::Command& command) {
  std::string text = fmt::format(".SS {}\n{}", cli::usage_text(command), text_line(command.summary + '.'));
  for (const std::string& paragraph : split(command.details, "\n")) text += ".PP\n" + text_line(paragraph);
  for (const cli::Flag& flag : command.flags) {
    text += fmt::format(".TP\n.B {}{}", text_line(cli::flag_text(flag)), text_line(flag.help));
  }
  text += ".PP\n.EX\n";
  for (const std::string& example : command.examples) text += text_line(cli::example_text(example));
  return text + ".EE\n";
}

}  // namespace

std::string man_page(const std::vector<cli::Command>& commands) {
  std::string page = fmt::format(
      ".\\\" -*- coding: UTF-8 -*-\n.TH RINGSIDE 1 \"\" \"Ringside {}\"\n.SH NAME\nringside \\- {}\n"
      ".SH SYNOPSIS\n.B ringside\nCOMMAND [FLAGS]\n.SH COMMANDS\n",
      RINGSIDE_VERSION, cli::kProgramSummary);
  for (const cli::Command& command : commands) page += section(command);
  return page.append(kEnd);
}

}  // namespace ringside
