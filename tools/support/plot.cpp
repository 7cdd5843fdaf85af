#include "tools/support/plot.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>

#include "tools/support/escape.hpp"

namespace ringside {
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

  void include(double value, double error = 0) {
    low = std::min(low, value - error);
    high = std::max(high, value + error);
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

std::string svg_line(std::string_view kind, double x1, double y1, double x2, double y2) {
  return fmt::format(R"(<path class="{}" d="M{:.1f} {:.1f}L{:.1f} {:.1f}"/>)", kind, x1, y1, x2, y2);
}

std::string svg_text(std::string_view anchor, double x, double y, std::string_view words) {
  return fmt::format(R"(<text text-anchor="{}" x="{:.1f}" y="{:.1f}">{}</text>)", anchor, x, y + kTextDrop,
                     escape_html(words));
}

std::string y_axis(const Scale& y, double right) {
  std::string svg;
  for (const double tick : y.ticks()) {
    svg += svg_line("grid", kLeft, y(tick), right, y(tick));
    svg += svg_text("end", kLeft - 6, y(tick), fmt::format("{:.0f}", tick));
  }
  return svg;
}

std::string x_axis(const Scale& x, double bottom) {
  std::string svg;
  for (const double tick : x.ticks()) {
    svg += svg_line("grid", x(tick), kTop, x(tick), bottom);
    svg += svg_text("middle", x(tick), bottom + kAxisHeight / 2, fmt::format("{:.0f}", tick));
  }
  return svg;
}

Figure svg_figure(std::string caption, std::string_view svg, double width, double height) {
  std::string html = fmt::format(R"(<svg class="plot" viewBox="0 0 {} {}" aria-label="{}">{}</svg>)", width,
                                 height, escape_html(caption), svg);
  return {.caption = std::move(caption), .html = std::move(html)};
}

std::string svg_mark(const PlotPoint& point, double x, double y) {
  return fmt::format(
      R"(<a href="#{}"><circle class="{}" cx="{:.1f}" cy="{:.1f}" r="{}"/><title>{}</title></a>)",
      escape_html(point.link), css_class(point.style), x, y, point.style == Style::plain ? 3 : 5.5,
      escape_html(point.label));
}

}  // namespace

Figure bar_plot(std::string caption, const std::vector<PlotValue>& bars) {
  Scale y{kBottom, kTop};
  for (const PlotValue& bar : bars) y.include(bar.value);
  if (y.high == 0) return {};
  const double width = (kRight - kLeft) / static_cast<double>(bars.size());
  const std::size_t label_step = (bars.size() + kMostBarLabels - 1) / kMostBarLabels;
  std::string svg = y_axis(y, kRight);
  for (std::size_t at = 0; at < bars.size(); ++at) {
    const auto& [label, height, error] = bars[at];
    const double middle = kLeft + width * (static_cast<double>(at) + 0.5);
    svg += fmt::format(
        R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"><title>{}: {}</title></rect>)",
        middle - 0.4 * width, y(height), 0.8 * width, kBottom - y(height), escape_html(label), height);
    if (at % label_step == 0) svg += svg_text("middle", middle, kBottom + kAxisHeight / 2, label);
  }
  return svg_figure(std::move(caption), svg, kWidth, kHeight);
}

Figure interval_plot(std::string caption, const std::vector<PlotValue>& rows) {
  if (rows.empty()) return {};
  Scale x{kWidth - kRight, kRight};
  for (const PlotValue& row : rows) x.include(row.value, row.error);
  const double bottom = kTop + kRowHeight * static_cast<double>(rows.size());
  std::string svg = x_axis(x, bottom);
  double top = kTop;
  for (const auto& [label, value, error] : rows) {
    const double y = top + 0.7 * kRowHeight;
    const double low = x(value - error);
    const double high = x(value + error);
    const bool on_the_left = low + high < kWidth;
    svg += svg_text(on_the_left ? "start" : "end", on_the_left ? low : high, top + 0.3 * kRowHeight, label);
    svg += svg_line("line", low, y, high, y);
    svg += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="4"/>)", x(value), y);
    top += kRowHeight;
  }
  return svg_figure(std::move(caption), svg, kWidth, bottom + kAxisHeight);
}

Figure curve_plot(std::string caption, const std::vector<PlotPoint>& points,
                  const std::vector<double>& levels, FigureSize size) {
  if (points.size() < 2) return {};
  const double more = size == FigureSize::full ? kWidth : 0;
  const Scale x{kLeft, kRight + more, 0, points.back().x};
  Scale y{kBottom, kTop};
  for (const PlotPoint& point : points) y.include(point.value, point.error);
  for (const double level : levels) y.include(level);

  std::string middle, band, marks;
  for (const PlotPoint& point : points) {
    const auto corner = [&](double offset) {
      return fmt::format("{:.1f},{:.1f} ", x(point.x), y(point.value + offset));
    };
    middle += corner(0);
    if (!point.label.empty()) marks += svg_mark(point, x(point.x), y(point.value));
    band.insert(0, corner(-point.error)).append(corner(point.error));
  }
  std::string svg = y_axis(y, x.to) + x_axis(x, kBottom);
  for (const double level : levels) svg += svg_line("level", kLeft, y(level), x.to, y(level));
  svg +=
      fmt::format(R"(<polygon class="band" points="{}"/><polyline class="line" points="{}"/>)", band, middle);
  return svg_figure(std::move(caption), svg + marks, kWidth + more, kHeight);
}

}  // namespace ringside
