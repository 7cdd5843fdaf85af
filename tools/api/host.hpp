#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "search/core/control.hpp"
#include "tools/support/json.hpp"

// What the API needs from the program that holds it. Any thread may call anything.
namespace ringside {

/// Names a game or a job. It is a number, so a request can never make a path of it.
enum class Id : std::uint64_t {};

Id fresh_id();
std::string id_text(Id id);  ///< sixteen hexadecimal digits
std::optional<Id> parse_id(std::string_view text);

/// Keeps the text of each game.
class Storage {
 public:
  virtual ~Storage() = default;

  /// The one written last comes first.
  virtual std::vector<Id> ids() const = 0;
  virtual std::optional<std::string> read(Id id) const = 0;
  virtual void write(Id id, const std::string& text) = 0;
  virtual bool remove(Id id) = 0;

  /// No two actions overlap, whoever else shares the games.
  virtual void exclusively(const std::function<void()>& action) = 0;
};

/// What a running job may ask and tell.
struct JobControl {
  StopToken cancelled;  ///< on request, or because nobody asks after the job any more
  std::function<bool()> others_wait;
  std::function<void(Json)> report;
};

/// Runs the searches. docs/api.md gives the JSON of a job.
class Jobs {
 public:
  using Work = std::function<Json(const JobControl&)>;

  virtual ~Jobs() = default;

  /// Queues the work and polls it. Throws `Refusal` if the queue is full.
  virtual Json start(Work work) = 0;

  /// The job, once it has ended or a moment has passed. Throws `Refusal` for a job that has gone.
  virtual Json poll(Id id) = 0;

  /// Does nothing to a job that has gone.
  virtual void cancel(Id id) = 0;

  /// {"running", "queued"}
  virtual Json load() = 0;
};

}  // namespace ringside
