#pragma once

#include <QListWidget>

namespace rookery::ui {

/// The list of pages at the window's side.
class Navigation : public QListWidget {
public:
    Navigation();
};

} // namespace rookery::ui
