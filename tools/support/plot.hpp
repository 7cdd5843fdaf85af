#pragma once

#include <string>
#include <vector>

#include "tools/support/report.hpp"

namespace ringside {

// Plots for the HTML form of a report. One with too little to show is left without a drawing.

/// A value with the half-width of its interval.
struct PlotValue {
  std::string label;
  double value = 0;
  double error = 0;
};

struct PlotPoint {
  double x = 0;
  double value = 0;
  double error = 0;
  std::string label;           ///< with one the point is marked, and shows it under the pointer
  std::string link;            ///< the `id` of the figure that the mark leads to
  Style style = Style::plain;  ///< of the mark
};

Figure bar_plot(std::string caption, const std::vector<PlotValue>& bars);
Figure interval_plot(std::string caption, const std::vector<PlotValue>& rows);

/// A line inside the band of its errors, with a dashed rule at each of the `levels`.
Figure curve_plot(std::string caption, const std::vector<PlotPoint>& points,
                  const std::vector<double>& levels, FigureSize size = FigureSize::large);

}  // namespace ringside
