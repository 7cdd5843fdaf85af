#pragma once

#include "engine/gyges/gyges.hpp"
#include "tools/present/presenter.hpp"

namespace ringside::gyges {

const Presenter& presenter_of(Gyges game);

/// The routes that go on from `stops`, a ring and the rings that it bounces on. Throws `InputError`.
std::vector<SquareRoute> bounce_routes(const GameState& state, const std::vector<std::string>& stops);

}  // namespace ringside::gyges
