#pragma once

#include <string_view>

#include "search/core/control.hpp"
#include "tools/cli/command.hpp"
#include "tools/support/json.hpp"

namespace ringside {

/// How often progress goes to a log.
inline constexpr double kLogSeconds = 10;

// Each call writes its text whole and at once, from any thread.

/// To standard output, painted only on a terminal and without `NO_COLOR`. A closed pipe or a full disk throws
/// `std::runtime_error`, which ends the command.
void print(std::string_view text);
void print_line(std::string_view text = "");

/// As one line.
void print_json(const Json& json);

/// The `json()` if `--json` is given, and otherwise the `text()`.
void print_answer(const Arguments& arguments, auto&& json, auto&& text) {
  print(arguments.has("json") ? json_text(json()) + '\n' : std::string(text()));
}

/// A line on standard error, in place of any progress line. Never throws.
void note(std::string_view text);

/// A `note` that begins with "ringside: ".
void warn(std::string_view text);

/// Shows a line on standard error that the next output replaces, if that is a terminal. Empty text clears it.
void show_status(std::string_view text);

/// Stops at Ctrl-C, and shows warnings and progress on standard error: a bar with the time left on a
/// terminal, and a line every ten seconds in a log. The first report of a step gives what was done before. On
/// a terminal, the whole lines that `above` gives are shown over the bar.
Control terminal_control(std::function<std::string()> above = {});

bool use_colour();
bool output_is_terminal();
bool errors_are_terminal();

}  // namespace ringside
