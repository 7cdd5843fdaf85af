#pragma once

#include <string>

#include "tools/io/json.hpp"
#include "tools/openings/explorer.hpp"

// The JSON answers in other forms.
namespace ringside::theory {

/// Tables and small boards for a terminal.
std::string answer_text(const io::Json& answer);

/// The rows of `setups` or of `pairs`.
std::string answer_csv(const io::Json& answer);

/// A whole page. For Gygès it goes on with the maps of the tables.
std::string answer_html(const io::Json& answer, std::string_view game, const Query& query);

}  // namespace ringside::theory
