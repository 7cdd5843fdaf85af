#include <nlohmann/json.hpp>

#include "tools/io/escape.hpp"
#include "tools/openings/layouts.hpp"

namespace ringside::theory {
namespace {

struct Field {
  std::string heading;
  io::Json::json_pointer place;
};

/// The columns, from the fields of a row. One that holds several numbers is spread over several.
std::vector<Field> fields_of(const io::Json& row) {
  std::vector<Field> fields;
  const auto add = [&](const std::string& heading, const std::string& place) {
    fields.push_back({heading, io::Json::json_pointer("/" + place)});
  };
  for (const auto& item : row.items()) {
    if (item.key() == "interval") {
      add("interval_low", "interval/0");
      add("interval_high", "interval/1");
    } else if (item.key() == "record") {
      for (const std::string name : {"wins", "draws", "losses"}) add(name, "record/" + name);
    } else if (item.key() == "proven") {
      for (const std::string name : {"win_in", "loss_in"}) add(name, "proven/" + name);
    } else if (item.key() != "pv") {
      add(item.key(), item.key());
    }
  }
  return fields;
}

std::string cell_text(const io::Json& row, const Field& field) {
  if (!row.contains(field.place) || row[field.place].is_null()) return "";
  const io::Json& value = row[field.place];
  return value.is_string() ? value.get<std::string>() : value.dump();
}

}  // namespace

std::string answer_csv(const io::Json& answer) {
  const io::Json& rows = answer[answer.contains("pairs") ? "pairs" : "setups"];
  const std::vector<Field> fields = fields_of(rows.front());
  std::vector<std::string> cells(fields.size());
  std::ranges::transform(fields, cells.begin(), &Field::heading);
  std::string csv = io::csv_row(cells);
  for (const io::Json& row : rows) {
    std::ranges::transform(fields, cells.begin(), [&](const Field& field) { return cell_text(row, field); });
    csv += io::csv_row(cells);
  }
  return csv;
}

}  // namespace ringside::theory
