package samovar.db;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.util.Optional;
import java.util.TimeZone;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import samovar.data.BadValue;
import samovar.data.Batch;
import samovar.data.Failure;
import samovar.data.Schema;
import samovar.model.Context;
import samovar.model.Resources;
import samovar.model.StepContext;
import samovar.model.Unforeseeable;
import samovar.parallel.Cancellation;

/**
 * One open connection, for one thread. It commits each statement until {@link #begin} is called.
 * Closing it rolls back what is not committed, and cancelling its context cancels its statement.
 */
public final class Database implements AutoCloseable {

  private final ConnectionSettings settings;
  private final Context context;
  private final Session session;
  private final Connection connection;
  private final Cancellation.Registration registration;
  private final DriverCalls calls;
  private final Lock turnOfViews = new ReentrantLock();

  private Database(
      ConnectionSettings settings, Context context, Session session, @Nullable Lock turn) {
    this.settings = settings;
    this.context = context;
    this.session = session;
    connection = session.connection();
    calls = new DriverCalls(settings.name(), context.cancellation(), turn);
    registration = context.cancellation().onCancel(calls::cancel);
  }

  /** The connection of one copy of a step: opened on first use, and closed when the copy ends. */
  public static Database of(ConnectionSettings settings, StepContext context) {
    return context.local(Database.class, () -> open(settings, context));
  }

  /** Joins the context's transaction, if it has one. */
  public static Database open(ConnectionSettings settings, Context context) {
    Resources transaction = context.transaction();
    return transaction == null || !context.mayConnect()
        ? openApart(settings, context)
        : SharedTransaction.of(transaction).join(settings, context);
  }

  /** A connection that commits on its own, even in a transactional transformation or job. */
  public static Database openApart(ConnectionSettings settings, Context context) {
    if (!context.mayConnect()) {
      return new Database(settings, context, new Unconnected(), null);
    }
    Login login = settings.login(context);
    Session session;
    try {
      session = Sessions.of(context.run()).take(login, context);
    } catch (SQLException | Failure e) {
      throw settings.cannot("open", e);
    }
    Database database = new Database(settings, context, session, null).watched();
    try {
      database.startSession();
      return database;
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /**
   * As {@link #openApart}, for a caller that works on several connections in turn. A statement
   * fails if it waits for a lock of another of them, which only that caller could release.
   */
  public static Database openInTurn(ConnectionSettings settings, Context context) {
    Database database = openApart(settings, context);
    database.calls.noteCaller();
    return database;
  }

  /** A statement whose parameters are the fields of {@code parameters}, in order. */
  public Sql prepare(String sql, Schema parameters) {
    // Without parameters, a question mark is an operator of PostgreSQL's.
    DriverCalls.Call<Statement> create =
        parameters.size() == 0
            ? connection::createStatement
            : () -> connection.prepareStatement(sql);
    return new Sql(this, sql, calls.call(Sql.running(sql), create), parameters);
  }

  /** A statement whose parameters are given as lists of values. */
  public Sql prepare(String sql) {
    return new Sql(
        this,
        sql,
        calls.call(Sql.running(sql), () -> connection.prepareStatement(sql)),
        Schema.EMPTY);
  }

  /** An INSERT that can tell {@linkplain Sql#generatedKey the key} that it generated. */
  public Sql prepareReturningKey(String sql, Schema parameters) {
    DriverCalls.Call<Statement> create =
        () -> connection.prepareStatement(sql, Statement.RETURN_GENERATED_KEYS);
    return new Sql(this, sql, calls.call(Sql.running(sql), create), parameters);
  }

  public void execute(String sql) {
    try (Sql statement = prepare(sql, Schema.EMPTY)) {
      statement.execute(Sql.NO_PARAMETERS, 0);
    }
  }

  /** The result of a query that gives few rows. */
  public Batch readAll(String query) {
    try (Sql sql = prepare(query, Schema.EMPTY);
        Rows rows = sql.query(Sql.NO_PARAMETERS, 0, Sql.ALL_ROWS)) {
      return rows.readAll();
    }
  }

  /** The columns of a query, which is not run. */
  public Schema describe(String query) {
    return describeIfKnown(query, "describe " + BadValue.quote(query.strip()))
        .orElseThrow(Unforeseeable::new);
  }

  /** Empty if the driver cannot tell without running it. */
  Optional<Schema> describeIfKnown(String query, String action) {
    return calls.call(
        action,
        () -> {
          try (PreparedStatement statement = connection.prepareStatement(query)) {
            ResultSetMetaData columns = statement.getMetaData();
            return columns == null
                ? Optional.empty()
                : Optional.of(ResultColumns.of(columns, null, this).schema());
          }
        });
  }

  /** The columns of a table, whose name is ready for SQL. */
  public Schema columnsOf(String table) {
    return readAll("SELECT * FROM " + table + " WHERE 1 = 0").schema();
  }

  /**
   * Whether other steps or entries use the connection too. It then commits only when all have ended
   * well.
   */
  public boolean isShared() {
    return calls.takeTurns();
  }

  /** Empties a table, whose name is ready for SQL. TRUNCATE would commit on some databases. */
  public void truncate(String table) {
    execute(isShared() ? "DELETE FROM " + table : settings.dialect().truncate(table));
  }

  /** From now on, statements wait for {@link #commit}. */
  public void begin() {
    if (!isShared()) {
      calls.perform("start a transaction", () -> connection.setAutoCommit(false));
    }
  }

  public void commit() {
    if (!isShared()) {
      calls.perform("commit", connection::commit);
      session.committed();
    }
  }

  public void rollback() {
    calls.perform("roll back", this::undoTransaction);
  }

  private void undoTransaction() throws SQLException {
    connection.rollback();
    session.committed();
  }

  public boolean isInTransaction() {
    return !calls.call("read the commit mode", connection::getAutoCommit);
  }

  public boolean isClosed() {
    return calls.call("check the connection", connection::isClosed);
  }

  /** Does some work in the open transaction, or else in one that ends with it. */
  public void inTransaction(Runnable work) {
    if (isInTransaction()) {
      work.run();
      return;
    }
    begin();
    try {
      work.run();
      commit();
    } finally {
      if (!isClosed()) {
        rollback();
        calls.perform("end a transaction", () -> connection.setAutoCommit(true));
      }
    }
  }

  /** Closes it for good, since others have had its {@link #connection}. */
  public void disconnect() {
    try (connection) {
      if (!connection.isClosed() && !connection.getAutoCommit()) {
        connection.rollback();
      }
    } catch (SQLException e) {
      throw settings.cannot("close", e);
    } finally {
      close();
    }
  }

  /**
   * Does some work in the open transaction. If it fails, just that work is undone.
   *
   * @return why it failed, or null
   */
  public @Nullable Failure attempt(Runnable work) {
    calls.takeTurn();
    try {
      return attemptAlone(work);
    } finally {
      calls.endTurn();
    }
  }

  /**
   * As {@link #attempt}, for the first work after a commit. That needs no savepoint, which costs
   * two round trips, and which MySQL drops at a deadlock.
   */
  public @Nullable Failure attemptFirst(Runnable work) {
    return isShared() ? attempt(work) : undoingFailure(work, this::undoTransaction);
  }

  private @Nullable Failure attemptAlone(Runnable work) {
    Savepoint savepoint = calls.call("set a savepoint", connection::setSavepoint);
    Failure failure = undoingFailure(work, () -> connection.rollback(savepoint));
    if (settings.dialect().releasesSavepoints()) {
      calls.perform("release a savepoint", () -> connection.releaseSavepoint(savepoint));
    }
    return failure;
  }

  private @Nullable Failure undoingFailure(Runnable work, DriverCalls.Action undo) {
    try {
      work.run();
      return null;
    } catch (Failure problem) {
      calls.perform("recover from this (" + problem.getMessage() + ")", undo);
      return problem;
    }
  }

  @Override
  public void close() {
    registration.close();
    if (context.cancellation().isCancelled()) {
      calls.cancel(); // A statement may have started just after the first request.
    }
    if (session.showsLocks()) {
      LockWatch.of(context.run()).remove(this);
    }
    try {
      if (!isShared() && !(session instanceof Unconnected)) {
        Sessions.of(context.run()).release(session, context);
      }
    } catch (SQLException e) {
      throw settings.cannot("close", e);
    }
  }

  Database viewFor(ConnectionSettings own, Context user) {
    return new Database(own, user, session, turnOfViews).watched();
  }

  public ConnectionSettings settings() {
    return settings;
  }

  <T extends @Nullable Object> T call(String action, DriverCalls.Call<T> call) {
    return calls.call(action, call);
  }

  void perform(String action, DriverCalls.Action work) {
    calls.perform(action, work);
  }

  DriverCalls calls() {
    return calls;
  }

  Context context() {
    return context;
  }

  Session session() {
    return session;
  }

  /** The driver's own, for users' code. */
  public Connection connection() {
    return connection;
  }

  /**
   * Whether PostgreSQL's own driver talks to PostgreSQL, rather than to a database that mimics it.
   */
  public boolean isPostgres() {
    return session instanceof PostgresSession;
  }

  private Database watched() {
    if (session.showsLocks()) {
      LockWatch.of(context.run()).add(this);
    }
    return this;
  }

  private void startSession() {
    // Drivers give the session the zone of the JVM.
    TimeZone zone = context.conversions().timeZone();
    String setZone = settings.dialect().setTimeZone(zone.getID());
    if (!setZone.isEmpty() && !zone.hasSameRules(TimeZone.getDefault())) {
      execute(setZone);
    }
    SqlScript script =
        SqlScript.of(context.resolve(settings.sqlOnConnect()), false, settings.dialect());
    if (session instanceof MySqlSession) {
      script.statements().forEach(sql -> MySqlSession.requireUtf8(sql, settings.name()));
    }
    script.run(this, Sql.NO_PARAMETERS);
  }
}
