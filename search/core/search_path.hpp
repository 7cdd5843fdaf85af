#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "engine/bounded_list.hpp"

namespace ringside {

/// What one thread is asking of each position on its way down from the root. A `Question` has the `key` of
/// its position. Threads walk the same tree, so another may be first with an answer.
template <class Question, class Answer, std::size_t Longest>
class SearchPath {
 public:
  std::size_t size() const { return questions_.size(); }
  bool full() const { return questions_.full(); }

  bool contains(std::uint64_t key) const {
    return std::ranges::find(questions_, key, &Question::key) != questions_.end();
  }

  void enter(const Question& question) { questions_.push_back(question); }

  /// Gives another thread's answer to the last question, if that is the one which was overtaken.
  std::optional<Answer> leave() {
    questions_.pop_back();
    return size() == overtaken_at_ ? std::exchange(answer_, std::nullopt) : std::nullopt;
  }

  /// Whether another thread has answered one of the questions, which makes all below it pointless.
  bool overtaken() const { return answer_.has_value(); }

  /// `known(question)` gives the answer that the shared table has, if any.
  void look_for_answers(auto&& known) {
    for (std::size_t depth = 0; depth < size() && !answer_; ++depth) {
      answer_ = known(questions_[depth]);
      overtaken_at_ = depth;
    }
  }

 private:
  BoundedList<Question, Longest> questions_;
  std::optional<Answer> answer_;
  std::size_t overtaken_at_ = 0;
};

}  // namespace ringside
