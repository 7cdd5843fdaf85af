#pragma once

#include <string>

#include "engine/random.hpp"
#include "tools/records/game_record.hpp"

// Games written as the sites write them. The records are of Gygès with set-ups on the home row.
namespace ringside::reference {

/// Random moves, among them every null move that the site allows. It ends by the rules, by resignation or on
/// time.
GameRecord random_site_game(Random& random, bool may_end_on_own_start);

/// One element of a download's array.
std::string as_abstract_play(const GameRecord& game, bool entries_are_objects);

/// Each turn is a robot's, or a person's, who now and then takes a click back.
std::string as_boardspace(const GameRecord& game, bool p1_begins, Random& random);

std::string as_gyges_online(const GameRecord& game, bool p2_begins, const std::string& gap);

}  // namespace ringside::reference
