#include "tools/match/opening_source.hpp"

#include "search/library/searcher.hpp"

namespace ringside {

GameState OpeningSource::at(std::uint64_t index) {
  using Kind = OpeningPlan::Kind;
  if (plan_.kind == Kind::start) return plan_.start;
  if (plan_.kind == Kind::varied_moves) return varied(index);
  const std::string position =
      plan_.kind == Kind::book ? plan_.book[index % plan_.book.size()] : *varied(index).position();
  return {plan_.start.game(), plan_.start.variant(), position};
}

GameState OpeningSource::varied(std::uint64_t index) {
  std::unique_lock lock(mutex_);
  if (latest_ && latest_->first == index) return latest_->second;
  if (idle_.empty()) idle_.emplace_back(plan_.start, seed_, built_in_network(plan_.start.game()));
  VariedOpenings openings = std::move(idle_.back());
  idle_.pop_back();

  lock.unlock();
  GameState state = openings.at(index);
  lock.lock();

  idle_.push_back(std::move(openings));
  if (!latest_ || latest_->first < index) latest_.emplace(index, state);
  return state;
}

}  // namespace ringside
