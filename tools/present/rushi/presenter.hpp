#pragma once

#include "engine/rushi/rushi.hpp"
#include "tools/present/presenter.hpp"

namespace ringside::rushi {

const Presenter& presenter_of(Rushi game);

std::vector<Cause> causes_of(const Fault& fault);

}  // namespace ringside::rushi
