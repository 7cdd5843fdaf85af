#include "tools/openings/maps.hpp"

#include <fmt/core.h>

#include <map>

#include "engine/gyges/gyges.hpp"
#include "engine/gyges/notation.hpp"
#include "search/theory/mean.hpp"
#include "search/theory/standings.hpp"
#include "tools/cli/format.hpp"
#include "tools/openings/sections.hpp"

namespace ringside::theory {
namespace {

constexpr int kCell = 10;
constexpr int kLabelRoom = 42;
constexpr double kFullShadeGap = 0.35;  // from an even score, on the heat map
constexpr std::string_view kProvedWin = "#0b2a5b";
constexpr std::string_view kProvedLoss = "#5e1a05";

/// From orange at -1 through near white to blue at 1.
std::string shade(double strength) {
  constexpr std::array<double, 3> kEven = {247, 245, 240};
  const std::array<double, 3> full =
      strength < 0 ? std::array<double, 3>{232, 130, 50} : std::array<double, 3>{84, 152, 218};
  std::string colour = "#";
  for (std::size_t i = 0; i < kEven.size(); ++i)
    colour +=
        fmt::format("{:02x}", std::lround(std::lerp(kEven[i], full[i], std::min(std::abs(strength), 1.0))));
  return colour;
}

std::string pair_cell(Move south, const PairFacts& pair, std::size_t row, std::size_t column) {
  const Score known = pair.best_known();
  std::string colour(known.is_win() ? kProvedWin : kProvedLoss);
  std::string verdict = cli::score_text(known);
  if (!known.is_proved()) {
    colour = shade((pair.expected() - 0.5) / kFullShadeGap);
    verdict = fmt::format("search {}, games +{} ={} -{}", verdict, pair.games.wins, pair.games.draws,
                          pair.games.losses);
  }
  return fmt::format(
      R"(<rect x="{}" y="{}" width="{}" height="{}" fill="{}"><title>{} against {}: {}</title></rect>)",
      kLabelRoom + kCell * column, kLabelRoom + kCell * row, kCell, kCell, colour, gyges::setup_text(south),
      gyges::setup_text(pair.reply), verdict);
}

std::string key_html() {
  const auto swatch = [](std::string_view colour, std::string_view meaning) {
    return fmt::format(R"(<span><i style="background:{}"></i>{}</span> )", colour, meaning);
  };
  return "<p class=\"key\">" + swatch(kProvedLoss, "North wins, proved") +
         swatch(shade(-1), percent_text(0.5 - kFullShadeGap)) + swatch(shade(0), "even") +
         swatch(shade(1), percent_text(0.5 + kFullShadeGap)) + swatch(kProvedWin, "South wins, proved") +
         "</p>\n";
}

using SquareMeans = std::map<std::pair<int, gyges::Square>, Mean>;  ///< by ring size and square

std::string ring_map(const SquareMeans& means, int size, int rows, double overall, double widest_gap) {
  std::string html =
      fmt::format(R"(<figure class="card"><figcaption>Size {}</figcaption><table class="squares">)", size);
  for (int row = rows; row >= 1; --row) {
    html += fmt::format("<tr><th>{}</th>", row);
    for (int file = 0; file < gyges::kFiles; ++file) {
      const double gap = means.at({size, gyges::square_at(row, file)}).value() - overall;
      html += fmt::format(R"(<td style="background:{}">{:+.1f}</td>)", shade(gap / widest_gap), 100 * gap);
    }
    html += "</tr>";
  }
  return html + "<tr><th><th>a<th>b<th>c<th>d<th>e<th>f</tr></table></figure>\n";
}

}  // namespace

std::string heat_map_html(const OpeningTable& home_row) {
  const std::vector<Standing> order = south_standings(home_row);
  const std::size_t side = kLabelRoom + kCell * order.size();
  std::string svg = fmt::format(
      R"(<svg class="heat" viewBox="0 0 {0} {0}" role="img" aria-label="South's score for each pair of set-ups">)",
      side);
  for (std::size_t row = 0; row < order.size(); ++row) {
    svg += fmt::format(
        "\n<text y=\"{0}\">{1}</text><text transform=\"translate({0} {2}) rotate(-90)\">{1}</text>",
        kLabelRoom + kCell * row + 8, gyges::setup_text(order[row].move), kLabelRoom - 3);
    for (const PairFacts& pair : home_row.facts(order[row].move).pairs) {
      const auto column = std::ranges::find(order, pair.reply, &Standing::move) - order.begin();
      svg += pair_cell(order[row].move, pair, row, column);
    }
  }
  return "<p>South's set-ups run down the side and North's along the top, both in the order of South's "
         "ranking. "
         "The shades are South's score by search and self-play together. Point at a square for its "
         "figures.</p>\n" +
         key_html() + svg + "</svg>\n";
}

std::string ring_maps_html(const OpeningTable& table) {
  SquareMeans means;
  Mean overall;
  for (const Standing& standing : south_standings(table)) {
    const double score = standing.known.expected();
    const gyges::Board rings = standing.move.setup_rings();
    overall.add(score);
    for (const gyges::Square square : gyges::Squares(rings.occupied()))
      means[{rings.size_at(square), square}].add(score);
  }
  double widest_gap = 0.01;
  for (const auto& [ring, mean] : means)
    widest_gap = std::max(widest_gap, std::abs(mean.value() - overall.value()));

  std::string html = fmt::format(
      "<p>Against its best reply, the mean set-up scores {} for South by the network. Each square shows how "
      "many "
      "points more the set-ups with that ring there score.</p>\n<div class=\"cards rings\">\n",
      percent_text(overall.value()));
  for (const int size : gyges::kSizes) html += ring_map(means, size, table.rows, overall.value(), widest_gap);
  return html + "</div>\n";
}

std::string_view maps_style() {
  return R"css(
.heat rect { shape-rendering: crispEdges; }
.heat text { font: 10px ui-monospace, monospace; fill: var(--muted); }
.key span { margin-right: 1rem; white-space: nowrap; }
.key i { display: inline-block; width: 0.9em; height: 0.9em; margin-right: 0.35em; border: 1px solid var(--muted); }
.rings { grid-template-columns: repeat(auto-fill, minmax(18rem, 1fr)); }
.squares { width: 100%; table-layout: fixed; font-size: 0.85rem; }
.squares th, .squares td { padding: 0.5rem 0; border: 0; text-align: center; }
.squares td { color: #1b1b1b; border: 2px solid var(--card); }
)css";
}

}  // namespace ringside::theory
