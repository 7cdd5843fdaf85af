#pragma once

#include <string>
#include <vector>

#include "tools/support/json.hpp"
#include "tools/system/descriptor.hpp"

namespace ringside {

// What every long job has: it can be split into shards, killed at any moment and resumed, and it refuses to
// go on with other settings.

/// One of several runs that share a job without talking to each other.
struct Shard {
  std::uint64_t index = 0;  ///< from 0, where people count from 1
  std::uint64_t count = 1;

  bool owns(std::uint64_t item) const { return item % count == index; }
  bool is_whole() const { return count == 1; }
};

/// Throws an `InputError`, "cannot resume with different settings: its seed is 1, not 2", for the first
/// field that both objects have with different values. A null is no value.
void check_same_job(const Json& stored, const Json& asked);

/// A folder that is all the state of a job: a manifest, and parts that each appear whole or not at all.
/// Everything here throws `InputError`.
class JobFolder {
 public:
  /// Changes nothing yet. `manifest` is a file name such as "study.json".
  JobFolder(std::string folder, std::string manifest, int format)
      : folder_(std::move(folder)), manifest_name_(std::move(manifest)), format_(format) {}

  bool has_begun() const;

  /// Begins the job with the manifest `fresh`, plus "format", unless it has begun; of several shards that
  /// begin at once, the first decides. Then reads the manifest, and checks it by `check_same_job`.
  void open(const Json& fresh, const Json& asked);

  /// Keeps other runs from locking the job for as long as this lives, and reads the manifest again.
  void lock();

  const Json& manifest() const { return manifest_; }

  /// Sets these fields of the manifest, and stores it.
  void update(const Json& fields);

  /// Names are relative to the folder.
  std::string path(std::string_view name) const;
  std::string manifest_path() const { return path(manifest_name_); }
  bool has(std::string_view name) const;
  void store(std::string_view name, std::string_view bytes) const;

 private:
  void read(const Json& asked);

  std::string folder_;
  std::string manifest_name_;
  int format_;
  Json manifest_;
  Descriptor lock_;
};

}  // namespace ringside
