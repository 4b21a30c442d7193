#include "ui/settings/Controls.h"

#include <QCheckBox>
#include <QSpinBox>
#include <QWheelEvent>

namespace rookery::ui {
namespace {

/// Scrolling down a page must not change what passes under the pointer.
template <typename SpinBox>
class CalmSpinBox : public SpinBox {
public:
    explicit CalmSpinBox(const QString& name)
    {
        this->setAccessibleName(name);
        this->setKeyboardTracking(false);
        this->setFocusPolicy(Qt::StrongFocus);
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

template <typename Control, typename Signal, typename Setter, typename Value>
Control* Controls::bind(Control* control, Signal signal, Setter set, const Field<Value>& field) const
{
    follow(control, [=](Settings settings) {
        const QSignalBlocker blocker(control);
        (control->*set)(field(settings));
    });
    QObject::connect(control, signal, control, [&store = m_store, field](Value value) {
        store.change([&](Settings& settings) { field(settings) = value; });
    });
    return control;
}

QCheckBox* Controls::check(const QString& text, const Field<bool>& field) const
{
    return bind(new QCheckBox(text), &QCheckBox::toggled, &QCheckBox::setChecked, field);
}

QSpinBox* Controls::whole(const QString& name, const Field<int>& field, int lowest, int highest,
                          const QString& unit) const
{
    QSpinBox* box = new CalmSpinBox<QSpinBox>(name);
    box->setRange(lowest, highest);
    box->setSuffix(unit.isEmpty() ? unit : ' ' + unit);
    return bind(box, &QSpinBox::valueChanged, &QSpinBox::setValue, field);
}

QDoubleSpinBox* Controls::amount(const QString& name, const Field<double>& field, double highest,
                                 int decimals, const QString& unset) const
{
    QDoubleSpinBox* box = new CalmSpinBox<QDoubleSpinBox>(name);
    box->setRange(0, highest);
    box->setDecimals(decimals);
    box->setSingleStep(decimals > 0 ? 0.01 : 10);
    box->setSpecialValueText(unset);
    return bind(box, &QDoubleSpinBox::valueChanged, &QDoubleSpinBox::setValue, field);
}

void Controls::follow(QObject* context, const std::function<void(Settings)>& show) const
{
    show(m_store.current());
    QObject::connect(&m_store, &SettingsStore::changed, context,
                     [&store = m_store, show] { show(store.current()); });
}

} // namespace rookery::ui
