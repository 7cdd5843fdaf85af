#include "tests/support/reference_data.hpp"

#include <nlohmann/json.hpp>
#include <sstream>

#include "tests/support/temp_folder.hpp"

namespace ringside::test {
namespace {

std::vector<std::string> fields(std::string_view text, char separator) {
  std::vector<std::string> parts;
  std::istringstream stream{std::string(text)};
  for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
  return parts;
}

}  // namespace

std::string source_path(std::string_view path) { return RINGSIDE_SOURCE_DIR "/" + std::string(path); }

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines = fields(text, '\n');
  std::erase(lines, "");
  return lines;
}

std::vector<nlohmann::json> json_lines_of(std::string_view text) {
  std::vector<nlohmann::json> values;
  for (const std::string& line : lines_of(text)) values.push_back(nlohmann::json::parse(line));
  return values;
}

std::vector<std::string> reference_lines(std::string_view name) {
  std::vector<std::string> lines = lines_of(read_file(source_path("data/reference/").append(name)));
  std::erase_if(lines, [](const std::string& line) { return line.starts_with('#'); });
  return lines;
}

std::vector<nlohmann::json> reference_json(std::string_view name) {
  return json_lines_of(read_file(source_path("data/reference/").append(name)));
}

std::vector<std::map<std::string, std::string>> reference_table(std::string_view name) {
  const std::vector<std::string> lines = reference_lines(name);
  const std::vector<std::string> headings = fields(lines.at(0), '\t');
  std::vector<std::map<std::string, std::string>> rows;
  for (std::size_t number = 1; number < lines.size(); ++number) {
    std::vector<std::string> cells = fields(lines[number], '\t');
    cells.resize(headings.size());
    auto& row = rows.emplace_back();
    for (std::size_t column = 0; column < cells.size(); ++column) row[headings[column]] = cells[column];
  }
  return rows;
}

}  // namespace ringside::test
