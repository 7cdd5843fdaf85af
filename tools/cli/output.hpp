#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

// Each call writes its text whole and at once, from any thread.
namespace ringside::cli {

/// To standard output. A closed pipe or a full disk throws `std::runtime_error`, which ends the command.
void print(std::string_view text);
void print_line(std::string_view text = "");

/// As one line.
void print_json(const nlohmann::ordered_json& json);

/// A line on standard error, in place of any progress line. Never throws.
void note(std::string_view text);

/// A `note` that begins with "ringside: ".
void warn(std::string_view text);

/// Shows a line on standard error that the next output replaces, if that is a terminal. Empty text clears it.
void show_status(std::string_view text);

bool output_is_terminal();
bool errors_are_terminal();

}  // namespace ringside::cli
