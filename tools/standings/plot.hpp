#pragma once

#include <string>
#include <string_view>
#include <vector>

// Plots as inline SVG, in the colours of `io::html_report`. All text is escaped here.
namespace ringside::plot {

/// The CSS that the plots need.
std::string_view style();

struct Bar {
  std::string label;
  double height = 0;
};

/// A value with the half-width of its interval.
struct Estimate {
  double value = 0;
  double error = 0;
};

struct Point {
  double x = 0;
  Estimate y;
};

struct Row {
  std::string label;
  Estimate estimate;
};

// Each gives a <figure>, or nothing if there is too little to draw.
std::string bars(std::string_view caption, const std::vector<Bar>& bars);
std::string intervals(std::string_view caption, const std::vector<Row>& rows);

/// A line inside the band of its errors, with a dashed rule at each of the `levels`.
std::string curve(std::string_view caption, const std::vector<Point>& points,
                  const std::vector<double>& levels);

}  // namespace ringside::plot
