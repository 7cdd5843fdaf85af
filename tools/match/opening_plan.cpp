#include "tools/match/opening_plan.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "engine/bits.hpp"
#include "engine/text.hpp"
#include "search/players/games.hpp"

namespace ringside {
namespace {

/// Every position is rows between slashes, or else mostly digits.
bool is_title(std::string_view line) {
  const auto digits = std::ranges::count_if(line, [](unsigned char letter) { return std::isdigit(letter); });
  return std::ranges::count(line, '/') < 3 && 2 * digits < std::ssize(line);
}

}  // namespace

OpeningPlan read_book(TextReader reader, std::string_view game, Variant variant, const Control& control) {
  auto line = reader.next_entry();
  std::string title;
  if (line && is_title(line->text)) {
    title = fmt::format("{}: {} is not a position", reader.place(), quote(line->text));
    line = reader.next_entry();
  }
  if (!line) throw InputError(title.empty() ? reader.name() + " holds no positions" : title);

  OpeningPlan plan{OpeningPlan::Kind::book, {game.empty() ? GameState::game_of(line->text) : game, variant}};
  for (; line; line = reader.next_entry()) {
    try {
      if (plan.book.size() == kMaxBookPositions) {
        throw InputError(fmt::format("the book has more than the limit of {} positions", kMaxBookPositions));
      }
      const GameState state(plan.start.game(), variant, line->text);
      if (state.ending()) throw InputError("the game is already over in this position");
      plan.book.push_back(state.start());
    } catch (const InputError& error) {
      throw reader.error(error.what());
    }
  }
  if (!title.empty()) control.warn(title + ", and is taken for a title");
  return plan;
}

OpeningSource::OpeningSource(const OpeningPlan& plan, std::uint64_t seed)
    : plan_(plan), seed_(seed), book_(plan.book.begin(), plan.book.end()) {
  if (plan.shuffle) Random(seed).shuffle(book_);
}

GameState OpeningSource::at(std::uint64_t index) {
  using Kind = OpeningPlan::Kind;
  const GameState& start = plan_.start;
  if (plan_.kind == Kind::start) return start;
  if (plan_.kind == Kind::book) return {start.game(), start.variant(), book_[index % book_.size()]};
  GameState state = plan_.kind == Kind::varied ? varied(index) : random_opening(start, combine(seed_, index));
  if (plan_.keep_moves) return state;
  return {start.game(), start.variant(), state.position().value_or("")};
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
