#include "ui/pages/BenchmarkPage.h"

#include "ui/chart/StageBars.h"
#include "ui/setup/PoolForm.h"

#include <QComboBox>
#include <QJsonArray>
#include <QProgressBar>

namespace rookery::ui {
namespace {

/// Each function once, at the input that it has after the first stage if it ever stands there.
QList<StageBars::Bar> barsOf(const QJsonArray& stages)
{
    QMap<QString, double> rates;
    for (const auto& item : stages) {
        const QJsonObject stage = item.toObject();
        if (stage["input_bytes"] != static_cast<int>(StageInput::BlockHeader) ||
            !rates.contains(stage["title"].toString()))
            rates[stage["title"].toString()] = stage["hashes_per_second"].toDouble();
    }
    QList<StageBars::Bar> bars;
    for (const auto& [title, rate] : rates.toStdMap())
        bars << StageBars::Bar{title, rate};
    return bars;
}

} // namespace

BenchmarkPage::BenchmarkPage(const Context& context)
    : m_tool(context.services.commandLineProgram), m_algorithm(algorithmChoice()),
      m_run(button({}, this, [this] { toggle(); })), m_progress(new QProgressBar),
      m_column(scrollingColumn(this))
{
    m_progress->setAccessibleName(tr("Progress of the benchmark"));
    m_problem->hide();
    auto* card = new Card(tr("Benchmark"));
    card->column()->addLayout(row({m_algorithm, m_run, m_progress, nullptr}));
    card->column()->addWidget(m_status);
    card->column()->addWidget(m_problem);
    m_column->addWidget(card);
    m_column->addStretch();

    connect(&m_tool, &Tool::progressed, this, [this](const QString& step, int done, int total) {
        m_status->setText(step);
        m_progress->setRange(0, total);
        m_progress->setValue(done);
    });
    connect(&m_tool, &Tool::finished, this, &BenchmarkPage::showResult);
    // Also while another page is in view.
    connect(&context.engine, &EngineInterface::updated, this, [this](const Snapshot& snapshot) {
        if (snapshot.isRunning)
            m_tool.cancel();
    });
    display({});
}

void BenchmarkPage::display(const Snapshot& snapshot)
{
    m_snapshot = snapshot;
    const bool hasDevice = std::ranges::any_of(snapshot.devices, &DeviceStatus::isChosen);
    m_run->setText(m_tool.isRunning() ? tr("&Cancel") : tr("&Run"));
    m_run->setEnabled(m_tool.isRunning() || (hasDevice && !snapshot.isRunning));
    m_algorithm->setEnabled(!m_tool.isRunning());
    m_progress->setVisible(m_tool.isRunning());
    if (!m_tool.isRunning()) {
        m_status->setText(snapshot.isRunning ? tr("Stop mining first: a benchmark needs the card to itself.")
                          : !hasDevice
                              ? tr("No device is switched on.")
                              : tr("Measures each device at full load for ten seconds, with no pool."));
    }
}

void BenchmarkPage::toggle()
{
    m_problem->say({});
    if (m_tool.isRunning()) {
        m_tool.cancel();
    } else {
        m_progress->setRange(0, 0);
        m_tool.start({"benchmark", "--stages", "-a", m_algorithm->currentData().toString()}, m_snapshot);
    }
    display(m_snapshot);
}

void BenchmarkPage::showResult(const QJsonObject& result, const QString& problem)
{
    qDeleteAll(std::exchange(m_results, {}));
    m_problem->say(problem, Tone::Bad);
    for (const auto& item : result["devices"].toArray()) {
        const QJsonObject device = item.toObject();
        auto* card = new Card(tr("%1 of %2 on %3")
                                  .arg(formatHashRate(device["hashes_per_second"].toDouble()),
                                       result["algorithm"].toString().toUpper(), device["name"].toString()));
        card->column()->addWidget(
            new Label(tr("Each stage by itself. A longer bar takes more time."), Label::Style::Quiet));
        card->column()->addWidget(new StageBars(barsOf(device["stages"].toArray())));
        m_column->insertWidget(m_column->count() - 1, card);
        m_results << card;
    }
    display(m_snapshot);
}

} // namespace rookery::ui
