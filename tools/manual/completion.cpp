#include <fmt/core.h>

#include "engine/text.hpp"
#include "tools/manual/manual.hpp"

namespace ringside {
namespace {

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
std::vector<std::string> choices_of(const cli::Flag& flag) {
  const bool closed = flag.value.find('|') != std::string::npos && flag.value == lower_case(flag.value);
  return closed ? split(flag.value, "|") : std::vector<std::string>{};
}

std::string branch(const std::string& pattern, const std::vector<std::string>& words) {
  return words.empty() ? "" : fmt::format("      '{}') words='{}' ;;\n", pattern, join(words, " "));
}

}  // namespace

std::string bash_completion(const std::vector<cli::Command>& commands) {
  std::vector<std::string> names;
  std::string flag_branches, choice_branches;
  for (const cli::Command& command : commands) {
    names.push_back(command.name);
    std::vector<std::string> flags;
    for (const cli::Flag& flag : command.flags) {
      flags.push_back("--" + flag.name);
      choice_branches += branch(command.name + ' ' + flags.back(), choices_of(flag));
    }
    flag_branches += branch(command.name, flags);
  }
  return fmt::format(kScript, join(names, " "), flag_branches, choice_branches);
}

}  // namespace ringside
