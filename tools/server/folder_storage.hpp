#pragma once

#include "tools/api/host.hpp"

namespace ringside {

/// Each game is a private file of its own, so a restart loses nothing and servers may share the folder.
class FolderStorage : public Storage {
 public:
  explicit FolderStorage(std::string folder);

  std::vector<Id> ids() const override;
  std::optional<std::string> read(Id id) const override;
  void write(Id id, const std::string& text) override;
  bool remove(Id id) override;
  void exclusively(const std::function<void()>& action) override;

 private:
  std::string path_of(Id id) const;

  std::string folder_;
};

}  // namespace ringside
