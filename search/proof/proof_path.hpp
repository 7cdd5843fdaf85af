#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "engine/bounded_list.hpp"
#include "search/limits.hpp"
#include "search/proof/proof_table.hpp"

namespace ringside {

/// What `ProofNumberSearch` is to do at a position: prove a win within `plies`, or give up once its cost
/// reaches `limit`.
struct Errand {
  std::uint64_t key;
  int plies;
  float limit;
};

/// The answer: a proof of so many `plies`, or else the expected cost of one.
struct Outlook {
  static constexpr float kNever = std::numeric_limits<float>::infinity();  ///< proved: there is none

  int plies = 0;
  float cost = 0;
  std::uint32_t move = 0;  ///< the code of the attacker's winning move

  static Outlook never() { return {.cost = kNever}; }

  /// The answer that the entry gives, if it is enough.
  static std::optional<Outlook> known(ProofEntry entry, const Errand& errand) {
    if (entry.wins_within(errand.plies)) return Outlook{.plies = static_cast<int>(entry.plies)};
    if (entry.fails_within(errand.plies, Breadth::all)) return never();
    if (entry.cost() >= errand.limit) return Outlook{.cost = entry.cost()};
    return std::nullopt;
  }
};

/// The errands of one thread, from the root down.
class ProofPath {
 public:
  bool contains(std::uint64_t key) const {
    return std::ranges::find(errands_, key, &Errand::key) != errands_.end();
  }

  void enter(const Errand& errand) { errands_.push_back(errand); }

  /// Gives another thread's answer to the last errand, if that is the one which was overtaken.
  std::optional<Outlook> leave() {
    errands_.pop_back();
    return errands_.size() == overtaken_at_ ? std::exchange(answer_, std::nullopt) : std::nullopt;
  }

  /// Whether another thread has finished one of the errands, which makes all below it pointless.
  bool overtaken() const { return answer_.has_value(); }

  void look_for_answers(const ProofTable& table) {
    for (std::size_t depth = 0; depth < errands_.size() && !answer_; ++depth) {
      answer_ = Outlook::known(table.find(errands_[depth].key), errands_[depth]);
      overtaken_at_ = depth;
    }
  }

 private:
  BoundedList<Errand, kMaxDepth + 1> errands_;
  std::optional<Outlook> answer_;
  std::size_t overtaken_at_ = 0;
};

}  // namespace ringside
