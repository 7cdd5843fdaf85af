#pragma once

#include "engine/rushi/rushi.hpp"
#include "tools/present/presenter.hpp"

namespace ringside::rushi {

const Presenter& presenter_of(Rushi game);

}  // namespace ringside::rushi
