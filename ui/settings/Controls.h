#pragma once

#include "ui/Context.h"

class QCheckBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace rookery::ui {

/// Makes controls that each show one setting, and change it as soon as the user does.
class Controls {
public:
    template <typename Value>
    using Field = std::function<Value&(Settings&)>;

    explicit Controls(SettingsStore& store) : m_store(store) {}

    QCheckBox* check(const QString& text, const Field<bool>& field) const;
    QSpinBox* whole(const QString& name, const Field<int>& field, int lowest, int highest,
                    const QString& unit) const;
    /// Zero shows as `unset`.
    QDoubleSpinBox* amount(const QString& name, const Field<double>& field, double highest, int decimals,
                           const QString& unset) const;

    /// Calls the function now, and whenever the settings change.
    void follow(QObject* context, const std::function<void(Settings)>& show) const;

private:
    template <typename Control, typename Signal, typename Setter, typename Value>
    Control* bind(Control* control, Signal signal, Setter set, const Field<Value>& field) const;

    SettingsStore& m_store;
};

} // namespace rookery::ui
