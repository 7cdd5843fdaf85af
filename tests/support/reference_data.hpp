#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace ringside::test {

/// The full path of a file of the checkout, such as "docs/playing.md".
std::string source_path(std::string_view path);

/// The lines of `text` that are not empty.
std::vector<std::string> lines_of(std::string_view text);
std::vector<nlohmann::json> json_lines_of(std::string_view text);

// Each of these reads a file of data/reference, such as "gyges-perft.tsv", without its comments.
std::vector<std::string> reference_lines(std::string_view name);
std::vector<nlohmann::json> reference_json(std::string_view name);

/// Each row maps the headings to its cells.
std::vector<std::map<std::string, std::string>> reference_table(std::string_view name);

}  // namespace ringside::test
