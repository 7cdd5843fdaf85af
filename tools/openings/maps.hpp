#pragma once

#include <string>
#include <string_view>

#include "search/theory/table.hpp"

// The pictures of the HTML report, each with its explanation.
namespace ringside::theory {

/// Every pair of home-row set-ups.
std::string heat_map_html(const OpeningTable& home_row);

/// For each ring size, how the set-ups that have it on each square compare with the rest.
std::string ring_maps_html(const OpeningTable& table);

/// CSS for both.
std::string_view maps_style();

}  // namespace ringside::theory
