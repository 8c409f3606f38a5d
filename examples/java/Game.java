import arbiter.v1.ApplyMoveRequest;
import arbiter.v1.ApplyMoveResponse;
import arbiter.v1.Color;
import arbiter.v1.ErrorDetail;
import arbiter.v1.Resume;
import arbiter.v1.RulesServiceGrpc;
import com.google.protobuf.Any;
import com.google.protobuf.InvalidProtocolBufferException;
import io.grpc.ManagedChannel;
import io.grpc.ManagedChannelBuilder;
import io.grpc.StatusRuntimeException;
import io.grpc.protobuf.StatusProto;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A whole game over gRPC, as the backend of a chess app keeps one. */
public final class Game {
  private final RulesServiceGrpc.RulesServiceBlockingStub rules;

  /** Store this with the game, and not the FEN: it holds the history that repetition needs. */
  private Resume resume = Resume.newBuilder().setFen("startpos").build();

  private Color turn = Color.COLOR_WHITE;

  Game(ManagedChannel channel) {
    rules = RulesServiceGrpc.newBlockingStub(channel);
  }

  /** Judges a move from a player's phone, and returns what to tell them. */
  String play(Color player, String move) throws InvalidProtocolBufferException {
    ApplyMoveRequest request =
        ApplyMoveRequest.newBuilder()
            .setFen(resume.getFen())
            .addAllMoves(resume.getMovesList())
            .setVariant(resume.getVariant())
            .setDrawPolicy(resume.getDrawPolicy())
            // A phone that sends its move twice is then refused, and cannot move for the opponent.
            .setPlayer(player)
            .setMove(move)
            .build();
    try {
      ApplyMoveResponse answer = rules.withDeadlineAfter(5, TimeUnit.SECONDS).applyMove(request);
      resume = answer.getResume();
      turn = answer.getState().getTurn();
      return answer.getMove().getSan() + ": " + answer.getState().getSummary();
    } catch (StatusRuntimeException error) {
      ErrorDetail why = refusal(error);
      if (!why.getReason().equals("ILLEGAL_MOVE")) {
        throw error;
      }
      return why.getCause() + " " + String.join(" ", why.getSquaresList()) + ": " + why.getMessage();
    }
  }

  /** Arbiter's account of an error. It is empty if the call never got there. */
  private static ErrorDetail refusal(StatusRuntimeException error) throws InvalidProtocolBufferException {
    for (Any detail : StatusProto.fromThrowable(error).getDetailsList()) {
      if (detail.is(ErrorDetail.class)) {
        return detail.unpack(ErrorDetail.class);
      }
    }
    return ErrorDetail.getDefaultInstance();
  }

  public static void main(String[] arguments) throws InvalidProtocolBufferException {
    String address = System.getenv().getOrDefault("ARBITER_SERVER", "127.0.0.1:8080").replace("http://", "");
    // One channel serves every game.
    ManagedChannel channel = ManagedChannelBuilder.forTarget(address).usePlaintext().build();
    try {
      Game game = new Game(channel);
      for (String move : List.of("e4", "e5", "Bc4", "Nc6", "Qh5", "f6", "Nf6", "Qxf7")) {
        System.out.println(game.play(game.turn, move));
      }
    } finally {
      channel.shutdownNow();
    }
  }
}
