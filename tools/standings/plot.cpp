#include "tools/standings/plot.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "tools/io/escape.hpp"

namespace ringside::plot {
namespace {

constexpr double kWidth = 460;
constexpr double kHeight = 230;
constexpr double kLeft = 58;
constexpr double kRight = kWidth - 24;
constexpr double kTop = 10;
constexpr double kAxisHeight = 26;
constexpr double kBottom = kHeight - kAxisHeight;
constexpr double kTextDrop = 4;  // from the middle of a line of text to its baseline
constexpr double kRowHeight = 38;
constexpr std::size_t kMostBarLabels = 10;

/// Maps values to a stretch of the picture.
struct Scale {
  double from, to;
  double low = 0, high = 0;

  void include(Estimate estimate) {
    low = std::min(low, estimate.value - estimate.error);
    high = std::max(high, estimate.value + estimate.error);
  }
  double span() const { return std::max(high - low, 1.0); }
  double operator()(double value) const { return from + (to - from) * (value - low) / span(); }

  /// A few round whole numbers within the range.
  std::vector<double> ticks() const {
    double step = 1;
    for (int turn = 0; span() / step > 6; ++turn) step *= turn % 3 == 1 ? 2.5 : 2;
    std::vector<double> values;
    for (auto tick = std::lround(std::ceil(low / step)); static_cast<double>(tick) * step <= high; ++tick) {
      values.push_back(static_cast<double>(tick) * step);
    }
    return values;
  }
};

std::string line(std::string_view kind, double x1, double y1, double x2, double y2) {
  return fmt::format(R"(<path class="{}" d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/>)", kind, x1, y1, x2, y2);
}

std::string text(std::string_view anchor, double x, double y, std::string_view words) {
  return fmt::format(R"(<text text-anchor="{}" x="{:.1f}" y="{:.1f}">{}</text>)", anchor, x, y + kTextDrop,
                     io::escape_html(words));
}

std::string y_axis(const Scale& y) {
  std::string svg;
  for (const double tick : y.ticks()) {
    svg += line("grid", kLeft, y(tick), kRight, y(tick));
    svg += text("end", kLeft - 6, y(tick), fmt::format("{:.0f}", tick));
  }
  return svg;
}

std::string x_axis(const Scale& x, double bottom) {
  std::string svg;
  for (const double tick : x.ticks()) {
    svg += line("grid", x(tick), kTop, x(tick), bottom);
    svg += text("middle", x(tick), bottom + kAxisHeight / 2, fmt::format("{:.0f}", tick));
  }
  return svg;
}

std::string figure(std::string_view caption, std::string_view svg, double height = kHeight) {
  return fmt::format(R"(<figure class="card plot"><figcaption>{0}</figcaption>)"
                     R"(<svg viewBox="0 0 {1} {2}" role="img" aria-label="{0}">{3}</svg></figure>{4})",
                     io::escape_html(caption), kWidth, height, svg, '\n');
}

}  // namespace

std::string_view style() {
  return R"css(
.plots { display: grid; gap: 1rem; margin-top: 2rem; align-items: start;
  grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr)); }
.plot figcaption { font-weight: 600; margin-bottom: 0.5rem; }
.plot text { fill: var(--muted); font-size: 13px; }
.plot .grid { stroke: var(--line); }
.plot .level { stroke: var(--muted); stroke-dasharray: 4 4; }
.plot .line { stroke: var(--accent); stroke-width: 2; stroke-linejoin: round; fill: none; }
.plot .band { fill: var(--accent); opacity: 0.18; }
.plot rect, .plot circle { fill: var(--accent); }
)css";
}

std::string bars(std::string_view caption, const std::vector<Bar>& bars) {
  Scale y{kBottom, kTop};
  for (const Bar& bar : bars) y.include({bar.height});
  if (y.high == 0) return "";
  const double width = (kRight - kLeft) / static_cast<double>(bars.size());
  const std::size_t label_step = (bars.size() + kMostBarLabels - 1) / kMostBarLabels;
  std::string svg = y_axis(y);
  for (std::size_t at = 0; at < bars.size(); ++at) {
    const auto& [label, height] = bars[at];
    const double middle = kLeft + width * (static_cast<double>(at) + 0.5);
    svg += fmt::format(
        R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"><title>{}: {}</title></rect>)",
        middle - 0.4 * width, y(height), 0.8 * width, kBottom - y(height), io::escape_html(label), height);
    if (at % label_step == 0) svg += text("middle", middle, kBottom + kAxisHeight / 2, label);
  }
  return figure(caption, svg);
}

std::string intervals(std::string_view caption, const std::vector<Row>& rows) {
  if (rows.empty()) return "";
  Scale x{kWidth - kRight, kRight};
  for (const Row& row : rows) x.include(row.estimate);
  const double bottom = kTop + kRowHeight * static_cast<double>(rows.size());
  std::string svg = x_axis(x, bottom);
  double top = kTop;
  for (const auto& [label, estimate] : rows) {
    const double y = top + 0.7 * kRowHeight;
    const double low = x(estimate.value - estimate.error);
    const double high = x(estimate.value + estimate.error);
    const bool on_the_left = low + high < kWidth;
    svg += text(on_the_left ? "start" : "end", on_the_left ? low : high, top + 0.3 * kRowHeight, label);
    svg += line("line", low, y, high, y);
    svg += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="4"/>)", x(estimate.value), y);
    top += kRowHeight;
  }
  return figure(caption, svg, bottom + kAxisHeight);
}

std::string curve(std::string_view caption, const std::vector<Point>& points,
                  const std::vector<double>& levels) {
  if (points.size() < 2) return "";
  const Scale x{kLeft, kRight, 0, points.back().x};
  Scale y{kBottom, kTop};
  for (const Point& point : points) y.include(point.y);
  for (const double level : levels) y.include({level});

  std::string middle, band;
  for (const Point& point : points) {
    const auto corner = [&](double offset) {
      return fmt::format("{:.1f},{:.1f} ", x(point.x), y(point.y.value + offset));
    };
    middle += corner(0);
    band.insert(0, corner(-point.y.error)).append(corner(point.y.error));
  }
  std::string svg = y_axis(y) + x_axis(x, kBottom);
  for (const double level : levels) svg += line("level", kLeft, y(level), kRight, y(level));
  svg +=
      fmt::format(R"(<polygon class="band" points="{}"/><polyline class="line" points="{}"/>)", band, middle);
  return figure(caption, svg);
}

}  // namespace ringside::plot
