#pragma once

#include <string>
#include <string_view>

#include "search/openings/table.hpp"

// The pictures of the HTML report, each with its explanation.
namespace ringside::openings {

/// Every pair of home-row set-ups.
std::string heat_map_html(const Table& home_row);

/// For each ring size, how the set-ups that have it on each square compare with the rest.
std::string ring_maps_html(const Table& table);

/// CSS for both.
std::string_view maps_style();

}  // namespace ringside::openings
