#pragma once

#include "search/theory/setups.hpp"
#include "tools/openings/explorer.hpp"

namespace ringside::theory {

/// The fields with which every answer about Gygès begins.
io::Json heading_json(const Query& query);

/// Like `south_setups_json`, with that set-up as its only row.
io::Json one_setup_json(Move setup, const Query& query);

}  // namespace ringside::theory
