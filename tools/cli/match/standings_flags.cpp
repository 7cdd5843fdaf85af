#include <fmt/format.h>

#include "engine/text.hpp"
#include "tools/cli/match/match_flags.hpp"
#include "tools/cli/output.hpp"
#include "tools/system/files.hpp"

namespace ringside {

Flags sprt_flag(std::string_view action) {
  return {{"sprt", "ELO0,ELO1",
           fmt::format("{} whether the first player leads by ELO0 or by ELO1 normalized Elo", action)}};
}

std::optional<Sprt> read_sprt(const Arguments& arguments) {
  const auto text = arguments.text("sprt");
  if (!text) return std::nullopt;
  const std::vector<std::string> bounds = split(plain_text(*text), ",");
  if (bounds.size() != 2) throw InputError("--sprt must be ELO0,ELO1, such as 0,5, not " + quote(*text));
  const Sprt sprt{parse_number(bounds[0], "ELO0 of --sprt", -Sprt::kMaxElo, Sprt::kMaxElo),
                  parse_number(bounds[1], "ELO1 of --sprt", -Sprt::kMaxElo, Sprt::kMaxElo)};
  if (sprt.elo0 >= sprt.elo1) throw InputError("--sprt needs ELO0 below ELO1, not " + quote(*text));
  return sprt;
}

Flags standings_flags() {
  return json_flag() + Flags{{"csv", "FILE", "Write the players and the cross table as CSV"},
                             {"html", "FILE", "Write a report with plots as one HTML file"}};
}

std::vector<OutputFlag> standings_outputs() {
  return {{"csv", begins_standings_csv}, {"html", begins_html_report}};
}

void report_standings(const Arguments& arguments, const Standings& standings) {
  for (const std::string& warning : standings.warnings) warn(warning);
  const auto json = [&] {
    Json answer = standings_json(standings);
    // A run's answer depends on its seed alone, so only `standings` gives the times.
    for (Json& player : answer["players"]) {
      if (arguments.has("out")) player.erase("seconds_per_move");
    }
    return answer;
  };
  print_answer(arguments, json, [&] { return standings_text(standings); });
  if (const auto path = arguments.text("csv")) write_file(*path, standings_csv(standings));
  if (const auto path = arguments.text("html")) write_file(*path, standings_html(standings));
}

}  // namespace ringside
