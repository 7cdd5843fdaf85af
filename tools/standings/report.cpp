#include "tools/standings/report.hpp"

#include <fmt/core.h>

#include "engine/error.hpp"
#include "engine/text.hpp"
#include "tools/cli/numbers.hpp"
#include "tools/cli/options.hpp"
#include "tools/cli/output.hpp"
#include "tools/io/files.hpp"
#include "tools/standings/formats.hpp"

namespace ringside {

cli::Flags sprt_flag(std::string_view action) {
  return {{"sprt", "ELO0,ELO1",
           fmt::format("{} whether the first player leads by ELO0 or by ELO1 normalized Elo", action)}};
}

std::optional<Sprt> read_sprt(const cli::Arguments& arguments) {
  const auto text = arguments.text("sprt");
  if (!text) return std::nullopt;
  const std::vector<std::string> bounds = split(plain_text(*text), ",");
  if (bounds.size() != 2) throw InputError("--sprt must be ELO0,ELO1, such as 0,5, not " + quote(*text));
  const Sprt sprt{cli::parse_number(bounds[0], "ELO0 of --sprt", -Sprt::kMaxElo, Sprt::kMaxElo),
                  cli::parse_number(bounds[1], "ELO1 of --sprt", -Sprt::kMaxElo, Sprt::kMaxElo)};
  if (sprt.elo0 >= sprt.elo1) throw InputError("--sprt needs ELO0 below ELO1, not " + quote(*text));
  return sprt;
}

cli::Flags report_flags() {
  return cli::json_flag() + cli::Flags{{"csv", "FILE", "Write the players and the cross table as CSV"},
                                       {"html", "FILE", "Write a report with plots as one HTML file"}};
}

void report(const cli::Arguments& arguments, const Standings& standings) {
  for (const std::string& warning : standings.warnings) cli::warn(warning);
  cli::print(arguments.has("json") ? standings_json(standings) : standings_text(standings));
  if (const auto path = arguments.text("csv")) io::write_file(*path, standings_csv(standings));
  if (const auto path = arguments.text("html")) io::write_file(*path, standings_html(standings));
}

}  // namespace ringside
