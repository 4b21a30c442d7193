#include "ui/settings/SettingsPage.h"

#include "engine/work/Error.h"

#include <QCheckBox>
#include <QHostAddress>
#include <QLineEdit>
#include <QSpinBox>

namespace rookery::ui {
namespace {

Label* caption(const QString& text)
{
    auto* label = new Label(text);
    label->setWordWrap(false);
    return label;
}

} // namespace

SettingsPage::SettingsPage(const Context& context) : m_context(context), m_controls(context.settings)
{
    QVBoxLayout* column = scrollingColumn(this);
    for (Card* card : {makeHeatCard(), makeCostCard(), makeStartCard(), makeMonitorCard()})
        column->addWidget(card);
    column->addStretch();
}

Card* SettingsPage::makeHeatCard()
{
    QCheckBox* limits =
        m_controls.check(tr("&Pause a card at"), [](Settings& s) -> bool& { return s.pause.limitsHeat; });
    QSpinBox* pause = m_controls.whole(
        tr("Temperature to pause at"), [](Settings& s) -> int& { return s.pause.pauseCelsius; },
        bounds::lowestCelsius + 1, bounds::highestCelsius, "°C");
    QSpinBox* resume = m_controls.whole(
        tr("Temperature to resume at"), [](Settings& s) -> int& { return s.pause.resumeCelsius; },
        bounds::lowestCelsius, bounds::highestCelsius - 1, "°C");
    // Each bounds the other, so the two can never cross.
    m_controls.follow(this, [=](const Settings& settings) {
        const QSignalBlocker pauseBlocker(pause);
        const QSignalBlocker resumeBlocker(resume);
        pause->setMinimum(settings.pause.resumeCelsius + 1);
        resume->setMaximum(settings.pause.pauseCelsius - 1);
        pause->setValue(settings.pause.pauseCelsius);
        resume->setValue(settings.pause.resumeCelsius);
        pause->setEnabled(settings.pause.limitsHeat);
        resume->setEnabled(settings.pause.limitsHeat);
    });
    auto* card = new Card(tr("Heat"));
    card->column()->addLayout(row({limits, pause, caption(tr("and resume at")), resume, nullptr}));
    card->column()->addWidget(m_unprotected);
    return card;
}

Card* SettingsPage::makeCostCard()
{
    QDoubleSpinBox* price = m_controls.amount(
        tr("Price per kWh"), [](Settings& s) -> double& { return s.pricePerKwh; }, bounds::pricePerKwh, 3,
        tr("not set"));
    QDoubleSpinBox* watts = m_controls.amount(
        tr("Watts while mining"), [](Settings& s) -> double& { return s.typedWatts; }, bounds::watts, 0,
        tr("as measured"));
    auto* card = new Card(tr("Cost"));
    card->column()->addLayout(row(
        {caption(tr("Price per kWh")), price, caption("    " + tr("Watts while mining")), watts, nullptr}));
    card->column()->addWidget(
        new Label(tr("Cards report only their own power. A meter at the wall gives the whole PC's."),
                  Label::Style::Quiet));
    return card;
}

Card* SettingsPage::makeStartCard()
{
    auto* login = new QCheckBox(tr("Start Rookery in the tray when I &log in"));
    auto* problem = new Label;
    problem->hide();
    login->setChecked(m_context.services.startsAtLogin());
    connect(login, &QCheckBox::clicked, this, [=, this](bool isChecked) {
        try {
            m_context.services.setStartsAtLogin(isChecked);
            problem->say({});
        } catch (const Error& error) {
            problem->say(error.message(), Tone::Bad);
        }
        login->setChecked(m_context.services.startsAtLogin());
    });
    auto* card = new Card(tr("Starting"));
    card->column()->addWidget(login);
    card->column()->addWidget(problem);
    card->column()->addWidget(m_controls.check(tr("&Mine as soon as Rookery starts"),
                                               [](Settings& s) -> bool& { return s.minesAtLaunch; }));
    return card;
}

Card* SettingsPage::makeMonitorCard()
{
    auto* serves = new QCheckBox(tr("Serve the cgminer &API, read-only, on port"));
    QSpinBox* port =
        m_controls.whole(tr("API port"), [](Settings& s) -> int& { return s.apiPort; }, 0, 65535, {});
    port->setSpecialValueText(tr("none"));
    auto* address = new QLineEdit;
    address->setAccessibleName(tr("API address"));
    address->setMaximumWidth(160);
    auto* note = new Label({}, Label::Style::Quiet);
    m_controls.follow(this, [=](const Settings& settings) {
        serves->setChecked(settings.apiPort != 0);
        port->setEnabled(settings.apiPort != 0);
        address->setEnabled(settings.apiPort != 0);
        address->setText(settings.apiAddress);
        if (QHostAddress(settings.apiAddress).isLoopback())
            note->say(tr("For HiveOS and similar tools. Only programs on this PC can reach this address."));
        else
            note->say(tr("Anyone who can reach this address can read your rates and your pool's user."),
                      Tone::Caution);
    });
    connect(serves, &QCheckBox::clicked, this, [this](bool isChecked) {
        m_context.settings.change(
            [isChecked](Settings& settings) { settings.apiPort = isChecked ? bounds::usualApiPort : 0; });
    });
    connect(address, &QLineEdit::editingFinished, this, [=, this] {
        const QString text = address->text().trimmed();
        if (QHostAddress(text).isNull())
            note->say(tr("%1 is not an IP address, so the API stays where it was.").arg(quoted(text)),
                      Tone::Bad);
        else
            m_context.settings.change([&text](Settings& settings) { settings.apiAddress = text; });
    });
    auto* card = new Card(tr("Rig monitors"));
    card->column()->addLayout(row({serves, port, caption(tr("of")), address, nullptr}));
    card->column()->addWidget(note);
    return card;
}

void SettingsPage::display(const Snapshot& snapshot)
{
    QStringList labels;
    for (const DeviceStatus& device : snapshot.devices) {
        if (device.isChosen && !device.isProtected)
            labels << device.label;
    }
    const bool isWorthSaying = !labels.isEmpty() && m_context.settings.current().pause.limitsHeat;
    m_unprotected->say(isWorthSaying
                           ? tr("Unprotected, since no temperature can be read: %1.").arg(labels.join(", "))
                           : QString(),
                       Tone::Caution);
}

} // namespace rookery::ui
