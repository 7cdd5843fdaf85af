// The pictures of the HTML report.

#include <fmt/core.h>

#include <cmath>

#include "tools/analysis/openings/rankings_report.hpp"
#include "tools/records/scores.hpp"

namespace ringside::theory {
namespace {

constexpr int kCell = 10;
constexpr int kLabelRoom = 42;
constexpr double kFullShadeGap = 0.35;  // from an even score, on the heat map
constexpr std::string_view kProvedWin = "#0b2a5b";
constexpr std::string_view kProvedLoss = "#5e1a05";
constexpr std::string_view kMapsStyle = R"css(
.heat rect { shape-rendering: crispEdges; }
.heat text { font: 10px ui-monospace, monospace; fill: var(--muted); }
.key span { margin-right: 1rem; white-space: nowrap; }
.key i { display: inline-block; width: 0.9em; height: 0.9em; margin-right: 0.35em; border: 1px solid var(--muted); }
.squares { width: 100%; table-layout: fixed; font-size: 0.85rem; }
.squares th, .squares td { padding: 0.5rem 0; border: 0; text-align: center; }
.squares td { color: #1b1b1b; border: 2px solid var(--card); }
)css";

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
  std::string verdict = score_text(known);
  if (!known.is_proved()) {
    colour = shade((pair.expected() - 0.5) / kFullShadeGap);
    verdict = fmt::format("search {}, games +{} ={} -{}", verdict, pair.games.wins, pair.games.draws,
                          pair.games.losses);
  }
  return fmt::format(
      R"(<rect x="{}" y="{}" width="{}" height="{}" fill="{}"><title>{} against {}: {}</title></rect>)",
      kLabelRoom + kCell * column, kLabelRoom + kCell * row, kCell, kCell, colour, setup_name(south),
      setup_name(pair.reply), verdict);
}

std::string key_html() {
  const auto swatch = [](std::string_view colour, std::string_view meaning) {
    return fmt::format(R"(<span><i style="background:{}"></i>{}</span> )", colour, meaning);
  };
  return "<p class=\"key\">" + swatch(kProvedLoss, "North wins, proved") +
         swatch(shade(-1), share_text(0.5 - kFullShadeGap)) + swatch(shade(0), "even") +
         swatch(shade(1), share_text(0.5 + kFullShadeGap)) + swatch(kProvedWin, "South wins, proved") +
         "</p>\n";
}

using SquareMeans = std::map<std::pair<int, gyges::Square>, Mean>;  ///< by ring size and square

Figure ring_map(const SquareMeans& means, int size, int rows, double overall, double widest_gap) {
  std::string html = R"(<table class="squares">)";
  for (int row = rows; row >= 1; --row) {
    html += fmt::format("<tr><th>{}</th>", row);
    for (int file = 0; file < gyges::kFiles; ++file) {
      const double gap = means.at({size, gyges::square_at(row, file)}).value() - overall;
      html += fmt::format(R"(<td style="background:{}">{:+.1f}</td>)", shade(gap / widest_gap), 100 * gap);
    }
    html += "</tr>";
  }
  return {fmt::format("Size {}", size), "", html + "<tr><th><th>a<th>b<th>c<th>d<th>e<th>f</tr></table>",
          kMapsStyle};
}

Section heat_map(const OpeningTable& home_row) {
  const std::vector<Standing> order = south_standings(home_row);
  const std::size_t side = kLabelRoom + kCell * order.size();
  std::string svg = fmt::format(
      R"(<svg class="heat" viewBox="0 0 {0} {0}" role="img" aria-label="South's score for each pair of set-ups">)",
      side);
  for (std::size_t row = 0; row < order.size(); ++row) {
    svg += fmt::format(
        "\n<text y=\"{0}\">{1}</text><text transform=\"translate({0} {2}) rotate(-90)\">{1}</text>",
        kLabelRoom + kCell * row + 8, setup_name(order[row].move), kLabelRoom - 3);
    for (const PairFacts& pair : home_row.facts(order[row].move).pairs) {
      const auto column = std::ranges::find(order, pair.reply, &Standing::move) - order.begin();
      svg += pair_cell(order[row].move, pair, row, column);
    }
  }
  return {.title = "The 90 × 90 home-row pairs",
          .paragraphs =
              {"South's set-ups run down the side and North's along the top, both in the order of South's "
               "ranking. Point at a square for its figures."},
          .figures = {{"South's score", "", key_html() + svg + "</svg>", kMapsStyle}},
          .figure_size = FigureSize::full};
}

Section ring_maps(std::string title, const OpeningTable& table) {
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

  Section section{std::move(title),
                  {fmt::format("Against its best reply, the mean set-up scores {} for South. Each square "
                               "shows how many points more the set-ups with that ring there score.",
                               share_text(overall.value()))}};
  for (const int size : gyges::kSizes)
    section.figures.push_back(ring_map(means, size, table.rows, overall.value(), widest_gap));
  return section;
}

}  // namespace

void add_maps(Report& report, const Query& query) {
  Query other{.variant = {static_cast<std::uint8_t>(3 - query.variant.setup_rows)}, .search = query.search};
  other.load_theory();
  const auto table = [&](int rows) -> const OpeningTable& {
    return (rows == query.variant.setup_rows ? query : other).table();
  };
  report.sections.push_back(ring_maps("Where each ring does well on two rows", table(2)));
  report.sections.push_back(ring_maps("Where each ring does well on the home row", table(1)));
  report.sections.push_back(heat_map(table(1)));
}

}  // namespace ringside::theory
