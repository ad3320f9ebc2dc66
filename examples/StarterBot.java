import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A bot to start from. It calls at every bark, which loses most hunts.
 *
 * <pre>find-your-dogs mark --games 1000 -- java examples/StarterBot.java</pre>
 */
public class StarterBot {
    static final Random RANDOM = new Random(1);

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        List<Integer> routes = List.of();
        for (String turn = input.readLine(); turn != null; turn = input.readLine()) {
            if (field(turn, "event").equals("started")) routes = numbers(turn, "routes");
            if (field(turn, "phase").equals("playing")) System.out.println(choose(turn, routes));
        }
    }

    /** Each two numbers in {@code routes} are the ends of one route. */
    static String choose(String turn, List<Integer> routes) {
        // A daze hides your location, but the history still ends with it.
        List<Integer> places = numbers(turn, field(turn, "dazed").equals("true") ? "history" : "location");
        int here = places.get(places.size() - 1);
        List<Integer> connected = new ArrayList<>();
        for (int end = 0; end < routes.size(); end += 2) {
            if (routes.get(end) == here) connected.add(routes.get(end + 1));
            if (routes.get(end + 1) == here) connected.add(routes.get(end));
        }
        String action = field(turn, "barking").equals("true") ? "call" : "fly";
        return action + " " + connected.get(RANDOM.nextInt(connected.size()));
    }

    /** A word, a number or a list, by its name. Java has no JSON reader of its own, and turns are simple. */
    static String field(String turn, String name) {
        Matcher value = Pattern.compile("\"" + name + "\":\"?(\\[[\\d,\\[\\]]*]|[\\w-]+)").matcher(turn);
        return value.find() ? value.group(1) : "";
    }

    static List<Integer> numbers(String turn, String name) {
        List<Integer> numbers = new ArrayList<>();
        Matcher number = Pattern.compile("\\d+").matcher(field(turn, name));
        while (number.find()) numbers.add(Integer.parseInt(number.group()));
        return numbers;
    }
}
